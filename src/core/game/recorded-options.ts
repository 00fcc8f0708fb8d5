import { USUAL_SIZE } from '../engine/board.js';
import { MODES } from '../modes/modes.js';
import type { ResolvedOptions, SeededOptions } from './options.js';

type RareName = 'timeLimit' | 'gravity' | 'columns' | 'rows';

export type RecordedOptions = Omit<SeededOptions, RareName> & Partial<Pick<SeededOptions, RareName>>;

/** Replays and storage keys leave these four options out at their defaults. This returns those that differ. */
export function rareOptions(options: ResolvedOptions): Partial<Pick<ResolvedOptions, RareName>> {
  const defaults = { timeLimit: MODES[options.mode].timeLimit ?? null, gravity: 1, ...USUAL_SIZE };
  const names = (Object.keys(defaults) as RareName[]).filter((name) => options[name] !== defaults[name]);
  return Object.fromEntries(names.map((name) => [name, options[name]]));
}

/** The options as a replay holds them. */
export function recordedOptions(options: SeededOptions): RecordedOptions {
  const { rules, mode, seed, startLevel, previews, board, queue, hold, goal, handling } = options;
  return { rules, mode, seed, startLevel, previews, board, queue, hold, goal, handling, ...rareOptions(options) };
}
