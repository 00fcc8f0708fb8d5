// Effects are functions of game time alone. They keep no state, so they also pause, replay and seek with the game.
import type { TimedGame } from '../../core/engine/timed-game.js';

// In milliseconds. The shake lasts longest.
const TRAIL_TIME = 70;
/** A trail that has had its time waits this long for a picture that is drawn anyway, before it gets one of its own. */
const TRAIL_SLACK = 60;
const AFTERGLOW_TIME = 180;
const SHAKE_TIME = 240;

/** The animations run from 0 to 1, and are `null` when there is nothing to show. */
export interface Effects {
  /** Behind a hard drop. It comes with nearly every piece, so it is one still picture, which costs no run of frames. */
  readonly hasTrail: boolean;
  /** Of the rows that are clearing. */
  readonly collapse: number | null;
  /** Where rows left at once. */
  readonly afterglow: number | null;
  readonly shake: number | null;
  /** Milliseconds for which this picture may stay. */
  readonly lifetime: number;
}

export const NO_EFFECTS: Effects = {
  hasTrail: false,
  collapse: null,
  afterglow: null,
  shake: null,
  lifetime: Infinity,
};

export function effectsOf({ time, clearing, scorer: { lastLock } }: TimedGame): Effects {
  if (!lastLock || (!clearing && time - lastLock.time >= SHAKE_TIME)) return NO_EFFECTS;
  const { rows, droppedRows } = lastLock;
  const age = time - lastLock.time;
  const progress = (isShown: boolean, duration: number): number | null =>
    isShown && age < duration ? age / duration : null;

  const hasTrail = droppedRows > 0 && (rows.length === 0 || !!clearing) && age < TRAIL_TIME;
  const collapse = progress(
    clearing?.step.effect === 'collapse' || clearing?.step.effect === 'wipe',
    clearing?.step.duration ?? 0,
  );
  const afterglow = progress(rows.length > 0 && !clearing, AFTERGLOW_TIME);
  const shake = progress(rows.length >= 4, SHAKE_TIME);
  const isAnimated = (collapse ?? afterglow ?? shake) !== null;
  if (!hasTrail && !isAnimated) return NO_EFFECTS;
  return { hasTrail, collapse, afterglow, shake, lifetime: isAnimated ? 0 : TRAIL_TIME + TRAIL_SLACK - age };
}
