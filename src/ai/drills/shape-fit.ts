// Tells at once, with no search, whether the piece that has just locked spoils the shape that is being built.
import { Board } from '../../core/engine/board.js';
import { cellsOf } from '../../core/engine/movement.js';
import { range } from '../../core/engine/range.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { goalOf } from '../../core/game/setup.js';
import { goalSteps, shapeMasks } from '../../core/modes/goal.js';
import { countBits } from '../bot/evaluation.js';

const PIECE_CELLS = 4;

/** A mask for each row, from the bottom up. */
type Rows = readonly number[];

const rowsOf = (board: Board): number[] => range(board.height).map((y) => board.rowMask(y));
const cellsIn = (rows: Rows): number => rows.reduce((sum, row) => sum + countBits(row), 0);

/** The fewest rows that have to be cleared before `stack` can become `target`. */
function linesNeeded(stack: Rows, target: Rows, columns: number): number {
  let kept = 0;
  for (const row of stack) if (!(row & ~target[kept])) kept++;
  const fits = (lines: number): boolean => (cellsIn(target) + lines * columns - cellsIn(stack)) % PIECE_CELLS === 0;
  return (
    range(PIECE_CELLS)
      .map((more) => stack.length - kept + more)
      .find(fits) ?? Infinity
  );
}

/** Whether each separate gap that is left in `target` has room for a whole number of pieces. */
function hasWholeGaps(stack: Rows, target: Rows): boolean {
  const gaps = target.map((row, y) => row & ~stack[y]);
  const take = (x: number, y: number): number => {
    if (x < 0 || !((gaps[y] >> x) & 1)) return 0;
    gaps[y] ^= 1 << x;
    return 1 + take(x - 1, y) + take(x + 1, y) + take(x, y - 1) + take(x, y + 1);
  };
  return gaps.every((_, y) => {
    while (gaps[y]) if (take(31 - Math.clz32(gaps[y]), y) % PIECE_CELLS) return false;
    return true;
  });
}

/**
 * The cells of the last locked piece, if it cannot be part of the present step's shape, and otherwise `null`. The shape
 * is taken to be built with as few cleared rows as it allows. Colours do not count, just as for the goal.
 */
export function misfitOf({ state, options }: RecordedGame): [x: number, y: number][] | null {
  const { board, clearing, goalStep, stepLock, scorer, setup } = state;
  const lock = scorer.lastLock;
  const goals = goalSteps(goalOf(options))[goalStep];
  if (!lock || lock === stepLock || !goals?.every((goal) => goal.startsWith('shape:'))) return null;
  // A bomb takes rows away, and an odd piece has any number of cells.
  if (/[BR]/.test(`${setup.queue}${setup.hold}`)) return null;

  const after = rowsOf(board).filter((row) => !clearing || row !== board.fullRow);
  const before = [...after];
  const cells = cellsOf(lock.placement);
  for (const y of lock.rows) before.splice(y, 0, board.fullRow);
  for (const [x, y] of cells) before[y] &= ~(1 << x);
  // The board at the start of a later step is not kept, so there the one before this piece stands in for it.
  const [start, linesSince] = goalStep
    ? [before, lock.rows.length]
    : [rowsOf(new Board(board, setup.stack)), lock.lines];

  const spoils = (target: Rows): boolean => {
    const linesLeft = linesNeeded(start, target, board.columns) - linesSince;
    const fits = (stack: Rows, lines: number): boolean =>
      linesNeeded(stack, target, board.columns) <= lines && (lines > 0 || hasWholeGaps(stack, target));
    if (fits(after, linesLeft)) return false;
    // A piece within the outline is not to blame for an earlier one.
    return fits(before, linesLeft + lock.rows.length) || cells.some(([x, y]) => !((target[y] >> x) & 1));
  };
  return goals.every((goal) => spoils(shapeMasks(goal))) ? cells : null;
}
