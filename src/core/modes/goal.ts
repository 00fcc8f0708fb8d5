import type { Board } from '../engine/board.js';
import { range } from '../engine/range.js';
import type { Lock } from '../engine/scorer.js';

export type Goal =
  | `lines:${number}`
  | `score:${number}`
  | `garbage:${number}`
  | `t-spin:${number}`
  | `shape:${string}`
  | 'perfect-clear';
type GoalKind = 'lines' | 'score' | 'garbage' | 't-spin' | 'shape' | 'perfect-clear';

type GoalTest = (lock: Lock, board: Board) => boolean;

export function splitGoal(goal: Goal): [kind: GoalKind, count: number] {
  const [kind, count] = goal.split(':');
  return [kind as GoalKind, Number(count)];
}

/** The rows of a `shape` goal's board text, from the bottom up. Any other goal has none. */
export function shapeRows(goal: Goal | null): string[] {
  return goal?.startsWith('shape:') ? goal.slice('shape:'.length).split('/').reverse() : [];
}

/** The same rows as masks: of all their cells, or of those of some `kinds`. */
export function shapeMasks(goal: Goal, kinds?: string): number[] {
  const counts = (cell: string): boolean => kinds?.includes(cell) ?? cell !== '.';
  return shapeRows(goal).map((row) => [...row].reduce((mask, cell, x) => (counts(cell) ? mask | (1 << x) : mask), 0));
}

function shapeTest(masks: number[]): GoalTest {
  return ({ rows }, board) => {
    const left = range(board.height).flatMap((y) => (rows.includes(y) ? [] : board.rowMask(y)));
    return left.length >= masks.length && left.every((mask, y) => mask === (masks[y] ?? 0));
  };
}

/** Gives the test for the lock that reaches `goal`. */
export function goalTest(goal: Goal | null): GoalTest {
  if (!goal) return () => false;
  const [kind, count] = splitGoal(goal);
  if (kind === 'lines') return ({ lines }) => lines >= count;
  if (kind === 'score') return ({ score }) => score >= count;
  if (kind === 'garbage') return ({ dug }) => dug >= count;
  if (kind === 'shape') return shapeTest(shapeMasks(goal));
  if (kind === 't-spin') return ({ spin, rows }) => spin === 'full' && rows.length === count;
  return ({ perfect }) => perfect;
}
