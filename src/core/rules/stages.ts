import type { TimedRuleSet } from '../engine/timed-game.js';
import { sticksOutWithoutClearing } from './parts/clears.js';
import { uniform } from './parts/randomizers.js';
import { rotationWithoutKicks } from './parts/rotation-systems.js';
import { spawnAboveWell } from './parts/spawns.js';
import { standard } from './standard.js';

/** An old-school game with no help, where the score sets the stage. */
export const stages: TimedRuleSet = {
  ...standard,
  actions: standard.actions.filter((action) => action !== 'hold'),
  previews: 1,
  rotation: rotationWithoutKicks,
  steersAboveWell: false,
  presentation: { ...standard.presentation, ghost: false, levelName: 'stage' },

  draw: uniform,
  spawn: spawnAboveWell,
  gravity: (stage) => Math.max(100, 1500 - 100 * stage),
  lockDelay: () => null,
  clearSteps: (rows) => [
    { rows, duration: 500, effect: 'white', remove: [] },
    { rows, duration: 500, repaint: '.', remove: rows },
  ],
  locksOut: sticksOutWithoutClearing,
  points: ({ rows }) => 100 * rows.length * rows.length,
  level: (startLevel, _lines, score) => startLevel + score / 1000,
};
