import type { ResolvedOptions } from '../../core/game/options.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { restoreRecordedGame } from '../../core/game/restore.js';
import type { MenuChoice } from '../settings/menu-choice.js';
import type { Preferences } from '../settings/preferences.js';
import { Archive } from './archive.js';
import { addToHistory, loadHistory } from './history.js';
import { readMenuChoice, readPreferences, readResult } from './record-readers.js';
import type { Result } from './results.js';
import { SaveSlot } from './save-slot.js';
import { signatureOf } from './signature.js';

const SETTINGS = 'settings';

/** Without the seed, so that a pick carries over from one daily game to the next. */
function menuSlot(pageOptions: ResolvedOptions): string {
  return `menu:${signatureOf({ ...pageOptions, seed: null })}`;
}

/** What a game keeps under one storage key. */
export class Records extends Archive {
  claimGame(signature: string, isGuest?: boolean): SaveSlot<RecordedGame> {
    return new SaveSlot(this, signature, restoreRecordedGame, isGuest);
  }

  loadBest(signature: string): Result | undefined {
    return this.read(`best:${signature}`, readResult);
  }

  saveBest(signature: string, result: Result): void {
    this.write(`best:${signature}`, readResult, result);
  }

  /** `best` is the one from before this game. */
  addToHistory(signature: string, game: RecordedGame, best: Result | null, wasRestored: boolean): void {
    addToHistory(this, signature, loadHistory(this, signature, game.mode, best), game, wasRestored);
  }

  loadPreferences(slot: string = SETTINGS): Preferences {
    return this.read(slot, readPreferences) ?? {};
  }

  /** Only `changes` replace what is stored, so that another tab's choices stay. */
  savePreferences(changes: Preferences, slot: string = SETTINGS): void {
    this.write(slot, readPreferences, { ...this.loadPreferences(slot), ...changes });
  }

  /** The player's way to mend the storage, so damaged records go too. */
  resetPreferences(): void {
    this.remove(SETTINGS);
    this.removeObstructions();
  }

  loadMenuChoice(pageOptions: ResolvedOptions): MenuChoice | undefined {
    return this.read(menuSlot(pageOptions), readMenuChoice);
  }

  saveMenuChoice(pageOptions: ResolvedOptions, choice: MenuChoice): void {
    this.write(menuSlot(pageOptions), readMenuChoice, choice);
  }
}
