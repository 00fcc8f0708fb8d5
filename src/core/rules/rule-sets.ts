import type { TimedRuleSet } from '../engine/timed-game.js';
import { bomb } from './bomb.js';
import { classic } from './classic.js';
import { guideline } from './guideline.js';
import { plain } from './plain.js';
import { stages } from './stages.js';
import { standard } from './standard.js';

/**
 * The rule sets, by name and then by revision. New games take the latest revision, and a replay the one it recorded.
 * So a listed value never changes how it plays: a change is a new value, listed under the next number.
 */
export const RULE_SETS = {
  standard: { 1: standard },
  guideline: { 1: guideline },
  bomb: { 1: bomb },
  stages: { 1: stages },
  plain: { 1: plain },
  classic: { 1: classic },
};

export type RulesName = keyof typeof RULE_SETS;

export interface RuleSetRevision {
  readonly rules: TimedRuleSet;
  readonly revision: number;
}

export function rulesNames(): RulesName[] {
  return Object.keys(RULE_SETS) as RulesName[];
}

/** Without a `revision`, it gives the latest. */
export function findRuleSet(name: RulesName, revision?: number): RuleSetRevision {
  const revisions: Partial<Record<number, TimedRuleSet>> = RULE_SETS[name];
  // Whole-number keys come in ascending order.
  revision ??= Number(Object.keys(revisions).pop());
  const rules = revisions[revision];
  if (!rules) throw new RangeError(`it has revision ${revision} of the ${name} rules, which needs a later release`);
  return { rules, revision };
}
