import type { PieceType } from '../../engine/piece.js';
import type { Random } from '../../engine/random.js';
import { TETROMINO_TYPES } from './tetrominoes.js';

/** Deals all seven pieces in a random order, then all seven again. */
export function bagOfSeven(random: Random): () => PieceType {
  const bag = TETROMINO_TYPES.slice();
  let left = 0;
  return () => {
    left ||= bag.length;
    const index = random(left--);
    const type = bag[index];
    bag[index] = bag[left];
    bag[left] = type;
    return type;
  };
}

export function uniform(random: Random): () => PieceType {
  return () => TETROMINO_TYPES[random(TETROMINO_TYPES.length)];
}
