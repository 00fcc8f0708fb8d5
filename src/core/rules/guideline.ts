import { ACTIONS } from '../engine/actions.js';
import { dropped, fits } from '../engine/movement.js';
import type { Clear } from '../engine/rule-set.js';
import type { TimedRuleSet } from '../engine/timed-game.js';
import { clearAtOnce } from './parts/clears.js';
import { lookUp, power } from '../engine/tables.js';
import { spawnAboveWell } from './parts/spawns.js';
import { standard } from './standard.js';

const INSTANT_LEVEL = 20;
/** In milliseconds, by level from `INSTANT_LEVEL` on. */
const LATE_LOCK_DELAYS = [450, 400, 350, 300, 250, 200, 195, 184, 167, 151, 150];

/** By spin, then by rows. */
const CLEAR_POINTS = { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] };
const PERFECT_BONUS = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_PERFECT_BONUS = 3200;
const BACK_TO_BACK_FACTOR = 1.5;
const COMBO_POINTS = 50;

function perfectBonus({ rows, perfect, backToBack }: Clear): number {
  if (!perfect) return 0;
  return backToBack && rows.length === 4 ? BACK_TO_BACK_PERFECT_BONUS : PERFECT_BONUS[rows.length];
}

/** Today's tournament game: T-spins, combos and back-to-backs score, and nothing pauses. */
export const guideline: TimedRuleSet = {
  ...standard,
  actions: ACTIONS,
  previews: 5,
  dropPoints: { soft: 1, hard: 2 },
  presentation: { ...standard.presentation, bonuses: true, headroom: 1 },

  spawn(piece, board) {
    const placement = spawnAboveWell(piece, board);
    return fits(board, placement) ? dropped(board, placement, 1) : placement;
  },
  gravity: (level) => (level >= INSTANT_LEVEL ? 0 : 1000 * power(0.8 - 0.007 * (level - 1), level - 1)),
  lockDelay: (level) => (level >= INSTANT_LEVEL ? lookUp(LATE_LOCK_DELAYS, level - INSTANT_LEVEL) : 500),
  clearSteps: clearAtOnce,
  points(clear, level) {
    const base = lookUp(CLEAR_POINTS[clear.spin], clear.rows.length) * (clear.backToBack ? BACK_TO_BACK_FACTOR : 1);
    return (base + perfectBonus(clear) + COMBO_POINTS * clear.combo) * level;
  },
};
