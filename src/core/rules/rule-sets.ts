import type { TimedRuleSet } from '../engine/timed-game.js';
import { standard } from './standard.js';

export type RulesName = 'standard' | 'guideline' | 'bomb' | 'stages' | 'plain' | 'classic';
export type Revisions = Readonly<Partial<Record<number, TimedRuleSet>>>;

/**
 * The rule sets, by name and then by revision. New games take the latest revision, and a replay the one it recorded.
 * So a listed value never changes how it plays: a change is a new value, listed under the next number.
 * `OTHER_RULE_SETS` join it when the options are supplied, and until then no other name is accepted.
 */
export const RULE_SETS = { standard: { 1: standard } as Revisions } as Record<RulesName, Revisions>;

export function rulesNames(): RulesName[] {
  return Object.keys(RULE_SETS) as RulesName[];
}

export function latestRevision(name: RulesName): number {
  // Whole-number keys come in ascending order.
  return Number(Object.keys(RULE_SETS[name]).pop());
}

export function findRuleSet(name: RulesName, revision: number = latestRevision(name)): TimedRuleSet {
  const rules = RULE_SETS[name][revision];
  if (!rules) throw new RangeError(`it has revision ${revision} of the ${name} rules, which needs a later release`);
  return rules;
}
