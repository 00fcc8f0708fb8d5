import type { Clear } from './rule-set.js';

/** By rows. The last entry also stands for a blast of more. */
const CLEAR_ATTACK = [0, 0, 1, 2, 4];
/** By combo, likewise. */
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_ATTACK = 10;

/** The rows of garbage that a clear sends, before any cancelling. */
export function attackOf({ rows: { length }, spin, combo, backToBack, perfect }: Clear): number {
  if (length === 0) return 0;
  if (perfect) return PERFECT_ATTACK;
  const base = spin === 'full' ? 2 * length : CLEAR_ATTACK[Math.min(length, CLEAR_ATTACK.length - 1)];
  return base + Number(backToBack) + COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)];
}
