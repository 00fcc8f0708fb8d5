import { bomb } from './bomb.js';
import { classic } from './classic.js';
import { guideline } from './guideline.js';
import { plain } from './plain.js';
import type { Revisions, RulesName } from './rule-sets.js';
import { stages } from './stages.js';

export const OTHER_RULE_SETS: Record<Exclude<RulesName, 'standard'>, Revisions> = {
  guideline: { 1: guideline },
  bomb: { 1: bomb },
  stages: { 1: stages },
  plain: { 1: plain },
  classic: { 1: classic },
};
