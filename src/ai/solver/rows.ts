// Counts of cells and rows, from which the solver tells what can no longer be reached.
import { countBits, lowestBit, type Rows } from '../../core/position/masks.js';

export const PIECE_CELLS = 4;

export const cellsIn = (rows: Rows): number => rows.reduce((sum, row) => sum + countBits(row), 0);

/** How many rows have each number of gaps. It is all zeros between calls. */
const rowsByGaps = new Uint8Array(25);

/** The fewest cells that would fill `count` rows. It runs for every position, so it uses a counting sort. */
export function cellsToFill(stack: Rows, count: number, columns: number): number {
  for (const row of stack) rowsByGaps[columns - countBits(row)]++;
  let cells = 0;
  let left = count;
  for (let gaps = 0; gaps <= columns; gaps++) {
    const taken = Math.min(left, rowsByGaps[gaps]);
    cells += taken * gaps;
    left -= taken;
    rowsByGaps[gaps] = 0;
  }
  return cells + left * columns;
}

/** The fewest rows of `stack` that have to be cleared for the rest to lie within `target`. */
export function rowsInTheWay(stack: Rows, target: Rows): number {
  let kept = 0;
  for (const row of stack) if (!(row & ~(kept < target.length ? target[kept] : 0))) kept++;
  return stack.length - kept;
}

/** Whether each separate gap that is left in `target` has room for a whole number of pieces. */
export function hasWholeGaps(stack: Rows, target: Rows): boolean {
  const gaps = target.map((row, y) => row & ~stack[y]);
  const take = (x: number, y: number): number => {
    if (x < 0 || !((gaps[y] >> x) & 1)) return 0;
    gaps[y] ^= 1 << x;
    return 1 + take(x - 1, y) + take(x + 1, y) + take(x, y - 1) + take(x, y + 1);
  };
  return gaps.every((_, y) => {
    while (gaps[y]) if (take(lowestBit(gaps[y]), y) % PIECE_CELLS) return false;
    return true;
  });
}
