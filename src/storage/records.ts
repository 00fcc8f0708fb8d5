// What is kept: settings, best results and games in progress.
import { fields, numberFrom, refuse } from '../formats/values.js';
import type { ResolvedOptions } from '../game/options.js';
import type { RecordedGame } from '../game/recorded-game.js';
import { restoreRecordedGame } from '../game/restore.js';
import type { Mode } from '../modes/modes.js';
import { readPreferences, type Preferences } from '../store/preferences.js';
import type { Result } from '../store/surroundings.js';
import type { Archive } from './archive.js';

/** Names a set of options in a storage key, so its form is fixed. `seed` is `null` unless the page gave one. */
export function signatureOf(options: ResolvedOptions, seed: string | null): string {
  const { rules, mode, startLevel, previews, board, queue, hold, goal } = options;
  return [rules, mode, startLevel, previews, board, queue, hold, goal, seed].join('|');
}

export function loadPreferences(archive: Archive): Preferences {
  return archive.read('settings', readPreferences).at(-1) ?? {};
}

/** Writes only what changed, so that another tab's choices stay. */
export function savePreferences(archive: Archive, before: Preferences, after: Preferences): void {
  const names = Object.keys({ ...before, ...after }) as (keyof Preferences)[];
  const changes = names.filter((name) => before[name] !== after[name]).map((name) => [name, after[name]]);
  archive.write('settings', readPreferences, { ...loadPreferences(archive), ...Object.fromEntries(changes) });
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

export function loadBest(archive: Archive, signature: string, mode: Mode): Result | null {
  const results = archive.read(`best:${signature}`, readResult);
  return results.reduce<Result | null>((best, result) => (beats(mode, result, best) ? result : best), null);
}

/** Gives whether the finished game is a new best. It compares with what is stored now, which another tab may have set. */
export function saveIfBest(archive: Archive, signature: string, { mode, state, assisted }: RecordedGame): boolean {
  const counts = !assisted && (mode.rankedBy === 'time' ? state.endReason === 'goal' : !!mode.rankedBy);
  const result = { score: state.scorer.score, lines: state.scorer.lines, time: state.time };
  const isBest = counts && beats(mode, result, loadBest(archive, signature, mode));
  if (isBest) archive.write(`best:${signature}`, readResult, result);
  return isBest;
}

export function loadGame(archive: Archive, signature: string): RecordedGame | undefined {
  return archive.read(`game:${signature}`, restoreRecordedGame).at(-1);
}

/** `null` removes the saved game. */
export function saveGame(archive: Archive, signature: string, game: RecordedGame | null): void {
  archive.write(`game:${signature}`, restoreRecordedGame, game && game.getReplay());
}
