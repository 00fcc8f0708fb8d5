import type { Lock } from '../engine/scorer.js';

export type Goal = `lines:${number}` | `score:${number}` | `t-spin:${number}` | 'perfect-clear';
type GoalKind = 'lines' | 'score' | 't-spin' | 'perfect-clear';

export function splitGoal(goal: Goal): [kind: GoalKind, count: number] {
  const [kind, count] = goal.split(':');
  return [kind as GoalKind, Number(count)];
}

/** Gives the test for the lock that reaches `goal`. */
export function goalTest(goal: Goal | null): (lock: Lock) => boolean {
  if (!goal) return () => false;
  const [kind, count] = splitGoal(goal);
  if (kind === 'lines') return ({ lines }) => lines >= count;
  if (kind === 'score') return ({ score }) => score >= count;
  if (kind === 't-spin') return ({ spin, rows }) => spin === 'full' && rows.length === count;
  return ({ perfect }) => perfect;
}
