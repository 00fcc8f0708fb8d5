import type { Goal } from '../modes/goal.js';
import { readText, refuse } from './values.js';

export function readGoalText(value: unknown): Goal {
  const goal = readText(value)
    .toLowerCase()
    .replace(/\s*:\s*/, ':');
  const isGoal = /^(lines:[1-9]\d{0,3}|t-spin:[0-3]|perfect-clear)$/.test(goal);
  return isGoal ? (goal as Goal) : refuse('expected lines:1 to lines:9999, t-spin:0 to t-spin:3, or perfect-clear');
}
