import { bomb } from './bomb.js';
import { guideline } from './guideline.js';
import { plain } from './plain.js';
import { stages } from './stages.js';
import { standard } from './standard.js';

export const RULE_SETS = { standard, guideline, bomb, stages, plain };

export type RulesName = keyof typeof RULE_SETS;
