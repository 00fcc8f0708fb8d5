import type { WellSize } from '../../engine/board.js';
import type { Placement } from '../../engine/movement.js';
import type { Piece } from '../../engine/piece.js';

/** A piece that cannot be centred exactly goes one cell to the left. */
function centred(piece: Piece, columns: number, y: number): Placement {
  const { left, right } = piece.shapes[0];
  return { piece, rotation: 0, x: Math.floor((columns - 1 - right - left) / 2), y, spin: 'none' };
}

/** Puts the piece's top cells on the top visible row. */
export function spawnInView(piece: Piece, { columns, rows }: WellSize): Placement {
  return centred(piece, columns, rows - 1 - piece.shapes[0].top);
}

/** Puts the piece's lowest cells on the first hidden row. */
export function spawnAboveWell(piece: Piece, { columns, rows }: WellSize): Placement {
  return centred(piece, columns, rows - piece.shapes[0].bottom);
}
