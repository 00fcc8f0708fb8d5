import { findFullRows, readBoardText } from '../formats/board-text.js';
import { readGoalText } from '../formats/goal-text.js';
import { readQueueText } from '../formats/queue-text.js';
import { readTimeText } from '../formats/time-text.js';
import { describeFault, isRecord, keyword, quote, refuse } from '../formats/values.js';
import type { Goal } from '../modes/goal.js';
import { findRuleSet, rulesNames } from '../rules/rule-sets.js';
import { OPTION_NAMES, resolveOptions, type Catalog, type Fit, type ResolvedOptions } from './options.js';

/** Refuses a T-spin goal under rules without spins. A replay, which alone has a `revision`, must still open with one. */
function readGoal(value: unknown, fit: Fit): Goal {
  const goal = readGoalText(value, fit);
  if (goal.includes('t-spin') && fit.revision === undefined && !findRuleSet(fit.rules).rules.rotation.spin) {
    refuse(`the ${fit.rules} rules never count a T-spin, but the guideline rules do`);
  }
  return goal;
}

export const FULL_CATALOG = {
  findRuleSet,
  findFullRows,
  readers: {
    rules: (value: unknown) => keyword(rulesNames())(value),
    board: readBoardText,
    queue: (value, { pieceTypes }) => readQueueText(value, pieceTypes),
    goal: readGoal,
    timeLimit: readTimeText,
  },
} satisfies Catalog;

/** Throws unless `given` is an object that has only these `names`. */
export function requireNames(given: unknown, names: readonly string[]): asserts given is Record<string, unknown> {
  if (!isRecord(given)) refuse(`Bad options ${quote(given)}: expected an object.`);
  for (const name in given) {
    if (!names.includes(name)) refuse(`Unknown option ${quote(name)}: expected one of ${names.join(', ')}.`);
  }
}

/** Throws at the first bad or unknown option. */
export function requireOptions(given: unknown, revision?: number): ResolvedOptions {
  requireNames(given, OPTION_NAMES);
  return resolveOptions(given, FULL_CATALOG, (fault) => refuse(describeFault(fault)), revision);
}
