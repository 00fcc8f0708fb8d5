import { isRecord, toJson } from '../../core/formats/values.js';
import type { ResolvedOptions } from '../../core/game/options.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import type { Mode } from '../../core/modes/modes.js';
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
      // A list is of keys or buttons. They lose any job that another tab has given them.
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
  loadBest(name: string): Result | undefined {
    return this.read(`best:${name}`, readResult);
  }

  /** It never lowers what is stored. */
  saveBest(name: string, mode: Mode, { score, lines, time }: Result): void {
    const result = { score, lines, time };
    if (leadOf(mode, result, this.loadBest(name) ?? null) > 0) this.write(`best:${name}`, readResult, result);
  }

  /** It does nothing for a game that does not count. */
  addResult(name: string, game: RecordedGame, gameId: string): void {
    const result = resultOf(game);
    if (!result) return;
    const history = loadHistory(this, name, game.mode, this.loadBest(name) ?? null);
    // The best comes first, in case there is room for only one.
    this.saveBest(name, game.mode, result);
    addToHistory(this, name, history, game, gameId);
  }

  loadPreferences(record: string): Preferences {
    return this.read(record, readPreferences) ?? {};
  }

  savePreferences(record: string, before: Preferences, after: Preferences): void {
    this.write(record, readPreferences, withChanges(this.loadPreferences(record), before, after));
  }

  loadMenuChoice(pageOptions: ResolvedOptions): MenuChoice | undefined {
    return this.read(menuSlot(pageOptions), readMenuChoice);
  }

  saveMenuChoice(pageOptions: ResolvedOptions, picks: MenuChoice): void {
    this.write(menuSlot(pageOptions), readMenuChoice, { ...this.loadMenuChoice(pageOptions), ...picks });
  }
}
