// Each goal as something to search for, with the tests that end a branch early. A test may only rule out what truly
// cannot be done, or the solver would call a puzzle impossible that is not.
import { countBits } from '../bot/evaluation.js';
import type { Board } from '../../core/engine/board.js';
import type { PieceType } from '../../core/engine/piece.js';
import { range } from '../../core/engine/range.js';
import { shapeMasks, splitGoal, type Goal } from '../../core/modes/goal.js';

const PIECE_CELLS = 4;

/** A mask for each row, from the bottom up. */
type Rows = readonly number[];

export interface Aim {
  /** The most pieces that it may take. */
  readonly pieces: number;
  /** It is reached by a T-spin, so spins have to be judged. */
  readonly needsSpin?: boolean;
  /** The last aim includes it, so its search need not be exhaustive. */
  readonly isInLast?: boolean;
  /** The only cells that each kind of piece may fill. Without it, all are open to all. */
  readonly places?: (type: PieceType) => Rows;
  /** No cell may lie in this row or above. `lines` counts those cleared since the search began. */
  ceiling(lines: number): number;
  isReached(stack: Rows, lines: number, cleared: number, isFullSpin: boolean): boolean;
  isPossible(stack: Rows, lines: number, piecesLeft: number): boolean;
}

/** The fewest cells that would fill `count` rows. */
function cellsToFill(stack: Rows, count: number, columns: number): number {
  const gaps = stack.map((row) => columns - countBits(row)).sort((a, b) => a - b);
  return gaps.slice(0, count).reduce((sum, gap) => sum + gap, 0) + Math.max(0, count - gaps.length) * columns;
}

/** Where no row has two empty cells side by side, no piece can cross. So each side needs a whole number of pieces. */
function splitsEvenly(stack: Rows, height: number, fullRow: number): boolean {
  if (stack.length < height) return true;
  let walls = fullRow >> 1;
  for (const row of stack) walls &= row | (row >> 1);
  for (; walls; walls &= walls - 1) {
    const leftSide = ((walls & -walls) << 1) - 1;
    let empty = 0;
    for (const row of stack) empty += countBits(~row & leftSide);
    if (empty % PIECE_CELLS) return false;
  }
  return true;
}

/** To be left with exactly `target`, which is empty for a perfect clear. There is an aim for each number of lines. */
function shapeAims(target: Rows, start: Rows, board: Board, piecesLeft: number): Aim[] {
  const cellsIn = (rows: Rows): number => rows.reduce((sum, row) => sum + countBits(row), 0);
  // Tetrominoes leave no empty row under a filled one, so every row is either cleared or part of the shape.
  const isSolid = !start.includes(0);
  return range(piecesLeft).flatMap((index): Aim[] => {
    const pieces = index + 1;
    const total = (cellsIn(start) + PIECE_CELLS * pieces - cellsIn(target)) / board.columns;
    if (!Number.isInteger(total) || total < 0 || (isSolid && start.length > target.length + total)) return [];
    const isPossible = (stack: Rows, lines: number, left: number): boolean => {
      if (lines >= total) return lines === total && stack.every((row, y) => (row & ~target[y]) === 0);
      if (isSolid && target.length === 0) return splitsEvenly(stack, total - lines, board.fullRow);
      return cellsToFill(stack, total - lines, board.columns) <= PIECE_CELLS * left;
    };
    const ceiling = (lines: number): number => (isSolid ? target.length + total - lines : Infinity);
    const isReached = (stack: Rows): boolean =>
      stack.length === target.length && stack.every((row, y) => row === target[y]);
    return [{ pieces, ceiling, isReached, isPossible }];
  });
}

/** The puzzle can be solved if any of these can be reached. Those with fewer pieces come first. */
export function aimsFor(goal: Goal, start: Rows, board: Board, linesSoFar: number, piecesLeft: number): Aim[] {
  const [kind, count] = splitGoal(goal);
  if (kind === 'perfect-clear' || kind === 'shape') {
    const aims = shapeAims(shapeMasks(goal), start, board, piecesLeft);
    const isColoured = /[IOTSZJL]/.test(goal);
    // Any colours reach the goal, but a hint should teach the shape as its author drew it.
    const places = (type: PieceType): Rows => shapeMasks(goal, `${type}X`);
    return isColoured ? [...aims.slice(0, 1).map((aim) => ({ ...aim, places })), ...aims] : aims;
  }

  const needsSpin = kind === 't-spin';
  const rowsToGo = (lines: number): number => (needsSpin ? count : count - linesSoFar - lines);
  return range(piecesLeft).map((index) => ({
    pieces: index + 1,
    needsSpin,
    isInLast: !needsSpin,
    ceiling: () => Infinity,
    isReached: (_, lines, cleared, isFullSpin) => (needsSpin ? isFullSpin && cleared === count : rowsToGo(lines) <= 0),
    isPossible: (stack, lines, left) => cellsToFill(stack, rowsToGo(lines), board.columns) <= PIECE_CELLS * left,
  }));
}
