import { findFullRows, readBoardText } from '../formats/board-text.js';
import { readGoalText } from '../formats/goal-text.js';
import { readQueueText } from '../formats/queue-text.js';
import { readTimeText } from '../formats/time-text.js';
import { describeFault, isRecord, keyword, quote, refuse } from '../formats/values.js';
import { findRuleSet, rulesNames } from '../rules/rule-sets.js';
import { OPTION_NAMES, resolveOptions, type Catalog, type ResolvedOptions } from './options.js';

export const FULL_CATALOG = {
  findRuleSet,
  findFullRows,
  readers: {
    rules: (value: unknown) => keyword(rulesNames())(value),
    board: readBoardText,
    queue: (value, { pieceTypes }) => readQueueText(value, pieceTypes),
    goal: readGoalText,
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
