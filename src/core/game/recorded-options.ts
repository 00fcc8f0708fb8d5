// A game that uses nothing newer than the first formats is written just as they have it, so that every release reads it.
import { USUAL_SIZE } from '../engine/board.js';
import { MODES } from '../modes/modes.js';
import type { ResolvedOptions, SeededOptions } from './options.js';

type LaterName = 'timeLimit' | 'gravity' | 'columns' | 'rows';

export type RecordedOptions = Omit<SeededOptions, LaterName> & Partial<Pick<SeededOptions, LaterName>>;

/** Of the options that the first formats lack, those that are not at their defaults. */
export function laterOptions(options: ResolvedOptions): Partial<Pick<ResolvedOptions, LaterName>> {
  const defaults = { timeLimit: MODES[options.mode].timeLimit ?? null, gravity: 1, ...USUAL_SIZE };
  const names = (Object.keys(defaults) as LaterName[]).filter((name) => options[name] !== defaults[name]);
  return Object.fromEntries(names.map((name) => [name, options[name]]));
}

export function hasInstantSoftDrop({ mode, handling }: ResolvedOptions): boolean {
  return !!MODES[mode].turnBased && handling.softDrop === Infinity;
}

/** The options as a replay holds them, and the lowest format version that can. */
export function recordedOptions(options: SeededOptions): { version: number; options: RecordedOptions } {
  const { rules, mode, seed, startLevel, previews, board, queue, hold, goal, handling } = options;
  const later = laterOptions(options);
  const hasFirstGoal = goal ? mode === 'puzzle' && /^(lines|t-spin|perfect)/.test(goal) : mode !== 'dig';
  const hasFirstRules = rules !== 'classic';
  const hasFirstDrop = options.ignoresInstantSoftDrop || !hasInstantSoftDrop(options);
  return {
    version: hasFirstRules && hasFirstGoal && hasFirstDrop && Object.keys(later).length === 0 ? 1 : 2,
    options: { rules, mode, seed, startLevel, previews, board, queue, hold, goal, handling, ...later },
  };
}
