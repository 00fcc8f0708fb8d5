// Rows of cells from the top down, with no empty row at the top. Both a page's board and its marks have this form.
import type { Cell } from '../../../core/engine/piece.js';
import { withoutEmptyTop } from '../../diagram/picture/rows.js';

export type Grid = readonly string[];

export const EMPTY = '.';

export const isSameCell = (first: Cell, second: Cell): boolean => first[0] === second[0] && first[1] === second[1];

export function cellAt(grid: Grid, [x, y]: Cell): string {
  return grid[grid.length - 1 - y]?.[x] ?? EMPTY;
}

export function withCells(grid: Grid, columns: number, cells: readonly Cell[], kind: string): Grid {
  const rows = [...grid].reverse();
  for (const [x, y] of cells) {
    while (rows.length <= y) rows.push(EMPTY.repeat(columns));
    rows[y] = rows[y].slice(0, x) + kind + rows[y].slice(x + 1);
  }
  return withoutEmptyTop(rows.reverse());
}

/** Columns come and go on the right. */
export function resized(grid: Grid, columns: number): Grid {
  return withoutEmptyTop(grid.map((row) => row.slice(0, columns).padEnd(columns, EMPTY)));
}
