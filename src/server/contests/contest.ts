import { requireOptions } from '../../core/game/catalog.js';
import type { GameOptions } from '../../core/game/options.js';
import { MODES } from '../../core/modes/modes.js';
import type { Calendar } from './periods.js';

export type Ranking = 'score' | 'time';

export interface Contest extends Calendar {
  readonly name: string;
  /** As the owner wrote them. Each game adds its own seed. */
  readonly options: GameOptions;
  readonly rankedBy: Ranking;
  /** The fastest pace that is believed, in pieces a second. Handling is not limited, because players tune it in Settings. */
  readonly maxPace: number;
  readonly signIn: boolean;
}

export interface Result {
  readonly score: number;
  readonly lines: number;
  /** In milliseconds of game time. */
  readonly time: number;
}

/** What games with these options are ranked by. It throws if the options cannot make a contest. */
export function rankingOf(options: GameOptions): Ranking {
  const { mode, seed } = requireOptions(options);
  const { rankedBy } = MODES[mode];
  if (seed !== null) throw new Error('a contest cannot have a seed, because each entry gets its own');
  if (!rankedBy) throw new Error(`the mode "${mode}" has no ranking. A goal needs a mode, such as "sprint"`);
  return rankedBy;
}

/**
 * Text that sorts the better entry first: races by time, and the rest by score and then by lines. Of two equal results,
 * the earlier is ahead. It has only digits, so that every database sorts it alike.
 */
export function sortKeyOf(rankedBy: Ranking, { score, lines, time }: Result, id: number): string {
  const most = Number.MAX_SAFE_INTEGER;
  const parts = rankedBy === 'time' ? [time, 0, id] : [most - score, most - lines, id];
  return parts.map((part) => String(part).padStart(String(most).length, '0')).join('');
}
