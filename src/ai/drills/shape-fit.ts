// Tells at once, with no search, whether the piece that has just locked spoils the shape that is being built.
import { Board } from '../../core/engine/board.js';
import { cellsOf } from '../../core/engine/movement.js';
import { range } from '../../core/engine/range.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { goalOf } from '../../core/game/setup.js';
import { goalSteps, shapeMasks } from '../../core/modes/goal.js';
import type { Rows } from '../../core/position/masks.js';
import { cellsIn, hasWholeGaps, PIECE_CELLS, rowsInTheWay } from '../solver/rows.js';

/** The fewest rows that have to be cleared before `stack` can become `target`. */
function linesNeeded(stack: Rows, target: Rows, columns: number): number {
  const fits = (lines: number): boolean => (cellsIn(target) + lines * columns - cellsIn(stack)) % PIECE_CELLS === 0;
  return (
    range(PIECE_CELLS)
      .map((more) => rowsInTheWay(stack, target) + more)
      .find(fits) ?? Infinity
  );
}

/**
 * The cells of the last locked piece, if it cannot be part of the present step's shape, and otherwise `null`. The shape
 * is taken to be built with as few cleared rows as it allows. Colours do not count, just as for the goal.
 */
export function misfitOf(game: RecordedGame): [x: number, y: number][] | null {
  const { board, goalStep, stepLock, scorer, setup } = game.state;
  const lock = scorer.lastLock;
  const goals = goalSteps(goalOf(game.options))[goalStep];
  if (!lock || lock === stepLock || !goals?.every((goal) => goal.startsWith('shape:'))) return null;
  // A bomb takes rows away, and an odd piece has any number of cells.
  if (/[BR]/.test(`${setup.queue}${setup.hold}`)) return null;

  // Ending a copy takes out the rows that are still clearing.
  const settled = game.state.copy(game);
  settled.end('stopped');
  const after = settled.board.toMasks();
  const before = [...after];
  const cells = cellsOf(lock.placement);
  for (const y of lock.rows) before.splice(y, 0, board.fullRow);
  for (const [x, y] of cells) before[y] &= ~(1 << x);
  // The board at the start of a later step is not kept, so there the one before this piece stands in for it.
  const [start, linesSince] = goalStep
    ? [before, lock.rows.length]
    : [new Board(board, setup.stack).toMasks(), lock.lines];

  const spoils = (target: Rows): boolean => {
    const linesLeft = linesNeeded(start, target, board.columns) - linesSince;
    const fits = (stack: Rows, lines: number): boolean =>
      linesNeeded(stack, target, board.columns) <= lines && (lines > 0 || hasWholeGaps(stack, target));
    if (fits(after, linesLeft)) return false;
    // If an earlier piece spoiled the shape, this one is blamed only for lying outside the outline.
    return fits(before, linesLeft + lock.rows.length) || cells.some(([x, y]) => !((target[y] >> x) & 1));
  };
  return goals.every((goal) => spoils(shapeMasks(goal))) ? cells : null;
}
