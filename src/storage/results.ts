import { fields, numberFrom, refuse } from '../formats/values.js';
import type { RecordedGame } from '../game/recorded-game.js';
import type { Mode } from '../modes/modes.js';

/** The last moment that a `Date` can hold. */
const LAST_DATE = 8.64e15;

/** A game, as far as it can be a best. */
export interface Result {
  readonly score: number;
  readonly lines: number;
  readonly time: number;
  /** In milliseconds since 1970. Only the history has it. */
  readonly date?: number;
  /** It is stored in a record of its own. */
  readonly replay?: string;
}

export function readResult(value: unknown): Result {
  const count = numberFrom(0);
  const readers = { score: count, lines: count, time: count, date: numberFrom(0, LAST_DATE) };
  const result = fields<Omit<Result, 'replay'>>(readers)(value);
  return 'score' in result && 'lines' in result && 'time' in result ? (result as Result) : refuse('incomplete');
}

/** How far `result` is ahead. Lines settle a tie, and so rank the games of a rule set that has no score. */
export function leadOf({ rankedBy }: Mode, result: Result, other: Result | null): number {
  if (rankedBy === 'time') return (other?.time ?? Infinity) - result.time;
  return result.score - (other?.score ?? 0) || result.lines - (other?.lines ?? 0);
}

/** `null` for a game that does not count. */
export function resultOf({ mode, state, assisted, hasInputs, hasAddedGarbage }: RecordedGame): Result | null {
  const isRanked = mode.rankedBy === 'time' ? state.endReason === 'goal' : !!mode.rankedBy;
  const result = { score: state.scorer.score, lines: state.scorer.lines, time: state.time };
  return isRanked && !assisted && !hasAddedGarbage && hasInputs && leadOf(mode, result, null) > 0 ? result : null;
}
