import type { Board } from '../engine/board.js';
import type { Lock } from '../engine/scorer.js';
import type { GoalTest } from '../engine/timed-game.js';

/** Several may be joined by ` or `, and those by ` then `. `goalSteps` takes such a goal apart. */
export type Goal =
  | `lines:${number}`
  | `score:${number}`
  | `garbage:${number}`
  | `t-spin:${number}`
  | `shape:${string}`
  | 'perfect-clear';
type GoalKind = 'lines' | 'score' | 'garbage' | 't-spin' | 'shape' | 'perfect-clear';

/** Splits a goal into its steps, and each step into its alternatives. The functions below take one such alternative. */
export function goalSteps(goal: Goal | null): Goal[][] {
  return goal?.split(' then ').map((step) => step.split(' or ') as Goal[]) ?? [];
}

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

function hasShape(masks: number[], { rows }: Lock, board: Board): boolean {
  const left = board.toMasks().filter((_, y) => !rows.includes(y));
  return left.length >= masks.length && left.every((mask, y) => mask === (masks[y] ?? 0));
}

/** Returns the test for the lock that reaches `goal`. Counts run from the lock that ended the step before. */
export function goalTest(goal: Goal): GoalTest {
  const [kind, count] = splitGoal(goal);
  if (kind === 'shape') return (lock, board) => hasShape(shapeMasks(goal), lock, board);
  if (kind === 't-spin') return ({ spin, rows }) => spin === 'full' && rows.length === count;
  if (kind === 'perfect-clear') return ({ perfect }) => perfect;
  const total = kind === 'garbage' ? 'dug' : kind;
  return (lock, _, before) => lock[total] - (before?.[total] ?? 0) >= count;
}
