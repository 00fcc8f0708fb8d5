import type { Board } from './board.js';
import { cellsOf, type Placement } from './movement.js';

/** The rows of `board`, from top to bottom, as they were before the piece at `placement` locked. */
export function rowsWithoutPiece(board: Board, placement: Placement): string[] {
  const rows = board.toRows();
  for (const [x, y] of cellsOf(placement)) {
    const at = rows.length - 1 - y;
    // A bomb above the well leaves no cell.
    if (at >= 0) rows[at] = `${rows[at].slice(0, x)}.${rows[at].slice(x + 1)}`;
  }
  return rows;
}
