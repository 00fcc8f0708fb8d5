import type { RecordedGame } from '../../core/game/recorded-game.js';
import type { Mode } from '../../core/modes/modes.js';

/** The figures by which a finished game is ranked. */
export interface Result {
  readonly score: number;
  readonly lines: number;
  readonly time: number;
  /** In milliseconds since 1970. Only the history has it. */
  readonly date?: number;
  /** The replay is stored in a record of its own. */
  readonly replay?: string;
}

/**
 * Positive if `result` beats `other`. Lines settle a tie, and so also rank the games of a rule set that has no score.
 */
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
