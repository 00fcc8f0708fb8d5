import type { Clear } from './rule-set.js';
import { lookUp } from './tables.js';

/** By the number of rows cleared. */
const CLEAR_ATTACK = [0, 0, 1, 2, 4];
/** By the length of the combo. */
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_ATTACK = 10;

/** The rows of garbage that a clear sends, before any cancelling. */
export function attackOf({ rows: { length }, spin, combo, backToBack, perfect }: Clear): number {
  if (length === 0) return 0;
  if (perfect) return PERFECT_ATTACK;
  const base = spin === 'full' ? 2 * length : lookUp(CLEAR_ATTACK, length);
  return base + Number(backToBack) + lookUp(COMBO_ATTACK, combo);
}
