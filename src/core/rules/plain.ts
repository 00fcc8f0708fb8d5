import type { TimedRuleSet } from '../engine/timed-game.js';
import { clearAtOnce } from './parts/clears.js';
import { uniform } from './parts/randomizers.js';
import { rotationWithoutKicks } from './parts/rotation-systems.js';
import { standard } from './standard.js';

/** The bare game: one speed, and only lines count. */
export const plain: TimedRuleSet = {
  ...standard,
  actions: standard.actions.filter((action) => action !== 'hold' && action !== 'hard-drop'),
  previews: 0,
  rotation: rotationWithoutKicks,
  presentation: { ...standard.presentation, ghost: false, scored: false, walls: true },

  draw: uniform,
  gravity: () => 1000,
  lockDelay: () => null,
  clearSteps: clearAtOnce,
  locksOut: () => false,
  points: () => 0,
  level: () => 1,
};
