// Effects are functions of game time alone. They keep no state, so they also pause, replay and seek with the game.
import type { TimedGame } from '../engine/timed-game.js';

// In milliseconds. The shake lasts longest.
const TRAIL_TIME = 100;
const AFTERGLOW_TIME = 180;
const SHAKE_TIME = 240;

/** Each runs from 0 to 1, and is `null` when there is nothing to show. */
export interface Effects {
  /** Behind a hard drop. */
  readonly trail: number | null;
  /** Of the rows in a clear pause. */
  readonly collapse: number | null;
  /** Where rows left without a pause. */
  readonly afterglow: number | null;
  readonly shake: number | null;
}

export const NO_EFFECTS: Effects = { trail: null, collapse: null, afterglow: null, shake: null };

export function effectsOf({ time, pause, scorer: { lastLock } }: TimedGame): Effects {
  if (!lastLock || (!pause && time - lastLock.time >= SHAKE_TIME)) return NO_EFFECTS;
  const { rows, droppedRows } = lastLock;
  const age = time - lastLock.time;
  const progress = (isShown: boolean, duration: number): number | null =>
    isShown && age < duration ? age / duration : null;
  const effects = {
    trail: progress(droppedRows > 0 && (rows.length === 0 || !!pause), TRAIL_TIME),
    collapse: progress(pause?.step.effect === 'collapse', pause?.step.duration ?? 0),
    afterglow: progress(rows.length > 0 && !pause, AFTERGLOW_TIME),
    shake: progress(rows.length >= 4, SHAKE_TIME),
  };
  return Object.values(effects).some((effect) => effect !== null) ? effects : NO_EFFECTS;
}
