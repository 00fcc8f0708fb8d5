// What a lock would leave behind, worked out without touching the game's board.
import type { Board } from '../engine/board.js';
import { bottomOf, shapeOf, type Placement } from '../engine/movement.js';
import type { RuleSet } from '../engine/rule-set.js';

interface Outcome {
  /** The stack once the cleared rows have left: a mask for each row, from the bottom up. */
  readonly stack: readonly number[];
  /** The `y` of each cleared row. */
  readonly cleared: readonly number[];
}

interface LockedBoard {
  readonly board: Board;
  readonly cleared: readonly number[];
}

/** Runs the rule set's own lock on a copy of `board`, and removes the cleared rows. */
export function lockOnCopy(board: Board, placement: Placement, rules: RuleSet): LockedBoard {
  const copy = board.copy();
  const cleared = rules.lock(copy, placement);
  copy.removeRows(cleared);
  return { board: copy, cleared };
}

/** `null` when the lock would end the game. */
export function outcomeOf(board: Board, placement: Placement, rules: RuleSet): Outcome | null {
  // Copying a board costs more than judging it, so only a bomb, which does more than fill cells, gets a copy.
  const outcome = placement.piece.type === 'B' ? blast(board, placement, rules) : fillCells(board, placement);
  const clear = { rows: outcome.cleared, spin: placement.spin, combo: 0, backToBack: false, perfect: false };
  return rules.locksOut(placement, clear, board) ? null : outcome;
}

function blast(before: Board, placement: Placement, rules: RuleSet): Outcome {
  const { board, cleared } = lockOnCopy(before, placement, rules);
  return { stack: board.toMasks(), cleared };
}

function fillCells(board: Board, placement: Placement): Outcome {
  const { rowMasks, left } = shapeOf(placement);
  const bottom = bottomOf(placement);
  const end = bottom + rowMasks.length;
  const stack: number[] = [];
  const cleared: number[] = [];
  for (let y = 0; y < Math.max(board.height, end); y++) {
    const added = y >= bottom && y < end ? rowMasks[y - bottom] << (placement.x + left) : 0;
    const row = board.rowMask(y) | added;
    if (row === board.fullRow) cleared.push(y);
    else stack.push(row);
  }
  return { stack, cleared };
}
