// Effects are functions of game time alone. They keep no state, so they also pause, replay and seek with the game.
import type { ClearStep } from '../../core/engine/rule-set.js';
import type { Lock } from '../../core/engine/scorer.js';

// In milliseconds. The shake lasts longest.
const TRAIL_TIME = 70;
/** An expired trail may stay this much longer, so that the next move can erase it without an extra repaint. */
const TRAIL_SLACK = 60;
const AFTERGLOW_TIME = 180;
const SHAKE_TIME = 240;

/** What follows a lock. Each animation is its progress from 0 to 1, or `null` when it is not running. */
export interface Effects {
  readonly lock: Lock;
  /** The trail of a hard drop. Nearly every piece has one, so it is a still picture that needs no animation frames. */
  readonly hasTrail: boolean;
  /** The cleared rows shrink or are wiped away. */
  readonly collapse: number | null;
  /** A line fades where rows were removed without a delay. */
  readonly afterglow: number | null;
  readonly shake: number | null;
  /** Milliseconds until the well must be painted again. */
  readonly lifetime: number;
}

/** The effects of the latest lock at game time `time`, or `null` if there are none. */
export function effectsOf(lock: Lock | null, time: number, clearStep?: ClearStep): Effects | null {
  if (!lock || (!clearStep && time - lock.time >= SHAKE_TIME)) return null;
  const { rows, droppedRows } = lock;
  const age = time - lock.time;
  const progress = (isShown: boolean, duration: number): number | null =>
    isShown && age < duration ? age / duration : null;

  const hasTrail = droppedRows > 0 && (rows.length === 0 || !!clearStep) && age < TRAIL_TIME;
  const collapse = progress(clearStep?.effect === 'collapse' || clearStep?.effect === 'wipe', clearStep?.duration ?? 0);
  const afterglow = progress(rows.length > 0 && !clearStep, AFTERGLOW_TIME);
  const shake = progress(rows.length >= 4, SHAKE_TIME);
  const isAnimated = (collapse ?? afterglow ?? shake) !== null;
  if (!hasTrail && !isAnimated) return null;
  return { lock, hasTrail, collapse, afterglow, shake, lifetime: isAnimated ? 0 : TRAIL_TIME + TRAIL_SLACK - age };
}
