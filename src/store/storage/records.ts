import { isRecord, toJson } from '../../core/formats/values.js';
import type { ResolvedOptions } from '../../core/game/options.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import type { MenuChoice } from '../settings/menu-choice.js';
import type { Preferences } from '../settings/player.js';
import { Archive } from './archive.js';
import { addToHistory, loadHistory } from './history.js';
import { readMenuChoice, readPreferences, readResult } from './record-readers.js';
import { leadOf, resultOf, type Result } from './results.js';
import { signatureOf } from './signature.js';

/** Without the seed, so that a pick carries over from one daily game to the next. */
function menuSlot(pageOptions: ResolvedOptions): string {
  return `menu:${signatureOf({ ...pageOptions, seed: null })}`;
}

/** Makes in `stored` only the changes from `before` to `after`, at any depth, so that another tab's changes stay. */
function withChanges(stored: object = {}, before: object = {}, after: object): object {
  const merged: Record<string, unknown> = { ...stored };
  for (const [name, value] of Object.entries(after)) {
    const old = Reflect.get(before, name);
    if (isRecord(value)) merged[name] = withChanges(Reflect.get(stored, name), old, value);
    else if (toJson(value) !== toJson(old)) {
      // A list holds the keys or buttons of one command. If another tab has bound them to other commands, those lose
      // them.
      for (const [command, keys] of Object.entries(merged)) {
        if (Array.isArray(keys) && Array.isArray(value)) merged[command] = keys.filter((key) => !value.includes(key));
      }
      merged[name] = value;
    }
  }
  return merged;
}

/** What a game keeps under one storage key. */
export class Records extends Archive {
  /** Results and settings that could not be stored, each as a job that tries again and returns whether it worked. */
  readonly #failedWrites = new Map<string, () => boolean>();
  /** By record: the settings before the first change that is not stored yet. */
  readonly #lastStored = new Map<string, Preferences>();

  loadBest(name: string): Result | undefined {
    return this.read(`best:${name}`, readResult);
  }

  /** It does nothing for a game that does not count, and never lowers the best. */
  addResult(name: string, game: RecordedGame, gameId: string): void {
    this.#keepTrying(`result:${gameId}`, () => {
      const result = resultOf(game);
      if (!result) return true;
      const { score, lines, time } = result;
      const best = this.loadBest(name) ?? null;
      const history = loadHistory(this, name, game.mode, best);
      // The best comes first, in case there is room for only one.
      const hasBest =
        leadOf(game.mode, result, best) <= 0 || this.write(`best:${name}`, readResult, { score, lines, time });
      return addToHistory(this, name, history, game, gameId) && hasBest;
    });
  }

  loadPreferences(record: string): Preferences {
    return this.read(record, readPreferences) ?? {};
  }

  savePreferences(record: string, before: Preferences, after: Preferences): void {
    if (!this.#failedWrites.has(record)) this.#lastStored.set(record, before);
    this.#keepTrying(record, () => {
      const merged = withChanges(this.loadPreferences(record), this.#lastStored.get(record), after);
      return this.write(record, readPreferences, merged);
    });
  }

  /** Call it when a write has worked, since that shows that there may be room again. */
  retryFailedWrites(): void {
    for (const [name, job] of this.#failedWrites) if (job()) this.#failedWrites.delete(name);
  }

  loadMenuChoice(pageOptions: ResolvedOptions): MenuChoice | undefined {
    return this.read(menuSlot(pageOptions), readMenuChoice);
  }

  saveMenuChoice(pageOptions: ResolvedOptions, picks: MenuChoice): void {
    this.write(menuSlot(pageOptions), readMenuChoice, { ...this.loadMenuChoice(pageOptions), ...picks });
  }

  #keepTrying(name: string, job: () => boolean): void {
    this.#failedWrites.delete(name);
    if (job()) this.retryFailedWrites();
    else this.#failedWrites.set(name, job);
  }
}
