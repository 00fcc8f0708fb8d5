import { fields, numberFrom, refuse } from '../formats/values.js';
import type { RecordedGame } from '../game/recorded-game.js';
import type { Mode } from '../modes/modes.js';
import type { Archive } from './archive.js';

/** A game, as far as it can be a best. */
export interface Result {
  readonly score: number;
  readonly lines: number;
  readonly time: number;
}

function readResult(value: unknown): Result {
  const count = numberFrom(0);
  const result = fields<Result>({ score: count, lines: count, time: count })(value);
  return Object.keys(result).length === 3 ? (result as Result) : refuse('incomplete');
}

/** Lines settle a tie, and so rank the games of a rule set that has no score. */
function beats({ rankedBy }: Mode, result: Result, other: Result | null): boolean {
  if (rankedBy === 'time') return result.time < (other?.time ?? Infinity);
  return (result.score - (other?.score ?? 0) || result.lines - (other?.lines ?? 0)) > 0;
}

/** The best result of each kind of game. Those set here are also held in memory, for when nothing can be stored. */
export class Bests {
  readonly #remembered = new Map<string, Result>();

  get(archive: Archive, signature: string, mode: Mode): Result | null {
    const stored = archive.read(`best:${signature}`, readResult) ?? null;
    const remembered = this.#remembered.get(`${archive.name} ${signature}`);
    return remembered && beats(mode, remembered, stored) ? remembered : stored;
  }

  /** Gives whether the game is a new best. It compares with what is stored now, which another tab may have set. */
  enter(
    archive: Archive,
    signature: string,
    { mode, state, assisted, hasInputs, hasAddedGarbage }: RecordedGame,
  ): boolean {
    const isRanked = mode.rankedBy === 'time' ? state.endReason === 'goal' : !!mode.rankedBy;
    const result = { score: state.scorer.score, lines: state.scorer.lines, time: state.time };
    if (
      !isRanked ||
      assisted ||
      hasAddedGarbage ||
      !hasInputs ||
      !beats(mode, result, this.get(archive, signature, mode))
    )
      return false;
    this.#remembered.set(`${archive.name} ${signature}`, result);
    archive.write(`best:${signature}`, readResult, result);
    return true;
  }
}
