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

  /** `game` must be one that counts, and `best` is the one from before it. */
  addResult(name: string, game: RecordedGame, best: Result | null, wasRestored: boolean): void {
    const result = resultOf(game)!;
    // The best comes first, in case there is room for only one.
    if (leadOf(game.mode, result, best) > 0) this.saveBest(name, game.mode, result);
    addToHistory(this, name, loadHistory(this, name, game.mode, best), game, wasRestored);
  }

  loadPreferences(record: string): Preferences {
    return this.read(record, readPreferences) ?? {};
  }

  /** Only `changes` replace what is stored, so that another tab's choices stay. */
  savePreferences(record: string, changes: Preferences): void {
    this.write(record, readPreferences, { ...this.loadPreferences(record), ...changes });
  }

  loadMenuChoice(pageOptions: ResolvedOptions): MenuChoice | undefined {
    return this.read(menuSlot(pageOptions), readMenuChoice);
  }

  saveMenuChoice(pageOptions: ResolvedOptions, choice: MenuChoice): void {
    this.write(menuSlot(pageOptions), readMenuChoice, choice);
  }
}
