import type { WellSize } from '../../engine/board.js';
import type { Placement } from '../../engine/movement.js';
import type { Piece } from '../../engine/piece.js';

/** An odd width leans left. */
function centred(piece: Piece, columns: number, y: number): Placement {
  const { left, right } = piece.shapes[0];
  return { piece, rotation: 0, x: Math.floor((columns - 1 - right - left) / 2), y, spin: 'none' };
}

/** Its top cells are on the top visible row. */
export function spawnInView(piece: Piece, { columns, rows }: WellSize): Placement {
  return centred(piece, columns, rows - 1 - piece.shapes[0].top);
}

/** Its lowest cells are on the first hidden row. */
export function spawnAboveWell(piece: Piece, { columns, rows }: WellSize): Placement {
  return centred(piece, columns, rows - piece.shapes[0].bottom);
}
