import type { PieceType } from '../../engine/piece.js';
import type { Random } from '../../engine/random.js';
import type { DealMemory } from '../../engine/rule-set.js';
import { TETROMINO_TYPES } from './tetrominoes.js';

/** Deals all seven pieces in a random order, then all seven again. */
export function bagOfSeven(random: Random, memory: DealMemory): PieceType {
  const bag = memory.pieces;
  if (bag.length === 0) bag.push(...TETROMINO_TYPES);
  memory.left ||= bag.length;
  const index = random(memory.left--);
  const type = bag[index];
  bag[index] = bag[memory.left];
  bag[memory.left] = type;
  return type;
}

export function uniform(random: Random): PieceType {
  return TETROMINO_TYPES[random(TETROMINO_TYPES.length)];
}
