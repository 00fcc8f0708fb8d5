import type { RecordedGame } from '../game/recorded-game.js';
import type { GameStore } from '../store/game-store.js';
import type { Preferences } from '../store/preferences.js';
import { Archive } from './archive.js';
import { loadBest, loadGame, loadPreferences, saveGame, saveIfBest, savePreferences, signatureOf } from './records.js';

/** Milliseconds of play between saves. It bounds what a crash can lose: every orderly way out saves too. */
const AUTOSAVE_INTERVAL = 10_000;

/** Keeps a store and its archive in step. */
export class Keeper {
  readonly #store: GameStore;
  #archive = new Archive(null);
  #preferences: Preferences;
  #game: RecordedGame | null = null;
  /** The options that the game is played with, which its best result is filed under. */
  #bestSignature = '';
  /** The options that the page set, which it is saved under. A reload knows those, but not the menu's. */
  #saveSignature = '';
  #wasInProgress = false;
  #isSaved = false;
  #savedAt = 0;
  #offeredFor = '';

  constructor(store: GameStore) {
    const { session } = store;
    this.#store = store;
    this.#preferences = store.preferences;
    store.follow(() => this.#follow());
    session.events.on('game-pause', () => this.saveGame());
    session.events.on('piece-lock', () => {
      if (session.game.state.time - this.#savedAt >= AUTOSAVE_INTERVAL) this.saveGame();
    });
  }

  /** Puts the saved game for the page's options in place of the ready screen, once. */
  offerSavedGame(): void {
    const { session } = this.#store;
    const wanted = `${this.#archive.name} ${this.#pageSignature}`;
    if (session.status === 'loading' || session.plan.error || session.plan.replay || wanted === this.#offeredFor)
      return;
    this.#offeredFor = wanted;
    const game = !session.hasBegun && loadGame(this.#archive, this.#pageSignature);
    if (!game) return;
    const { rules, mode, startLevel } = game.options;
    session.restore(game);
    this.#isSaved = true;
    // Playing again should give the same kind of game.
    this.#store.choose({ rules, mode, startLevel });
  }

  saveGame(): void {
    const { game, isInProgress } = this.#store.session;
    if (this.#archive.name === null || !isInProgress || this.#isUntouched) return;
    saveGame(this.#archive, this.#saveSignature, game);
    this.#isSaved = true;
    this.#savedAt = game.state.time;
  }

  /** Merely loading a page stores nothing. */
  get #isUntouched(): boolean {
    return this.#store.page.values.autostart && !this.#store.session.game.hasInputs;
  }

  get #pageSignature(): string {
    const { page, session } = this.#store;
    return signatureOf(session.plan.pageOptions, page.values.seed);
  }

  #follow(): void {
    const { session, page, preferences } = this.#store;
    const isNewGame = session.game !== this.#game;
    if (this.#isSaved && (isNewGame || !session.isInProgress)) {
      this.#isSaved = false;
      saveGame(this.#archive, this.#saveSignature, null);
    }
    if (preferences !== this.#preferences) savePreferences(this.#archive, this.#preferences, preferences);
    this.#preferences = preferences;

    if (isNewGame) this.#adopt(session.game);
    if (page.values.storageKey !== this.#archive.name) this.#open(page.values.storageKey);
    // The result is filed here, not on `game-over`, because an earlier listener may have restarted the game by then.
    const hasJustEnded = this.#wasInProgress && !isNewGame && session.status === 'over';
    this.#wasInProgress = session.isInProgress;
    if (hasJustEnded) this.#recordResult();
    else if (isNewGame || session.status !== 'over') this.#store.update({ isNewBest: false });
  }

  #adopt(game: RecordedGame): void {
    const { seed } = game.options;
    this.#game = game;
    this.#savedAt = 0;
    this.#saveSignature = this.#pageSignature;
    this.#bestSignature = signatureOf(game.options, seed === this.#store.page.values.seed ? seed : null);
    this.#showBest();
  }

  #open(name: string | null): void {
    this.#archive = new Archive(name);
    this.#isSaved = false;
    this.#preferences = loadPreferences(this.#archive);
    this.#store.setPreferences(this.#preferences);
    this.#showBest();
  }

  #recordResult(): void {
    if (this.#isUntouched) return;
    this.#store.update({ isNewBest: saveIfBest(this.#archive, this.#bestSignature, this.#store.session.game) });
    this.#showBest();
  }

  #showBest(): void {
    this.#store.update({ best: loadBest(this.#archive, this.#bestSignature, this.#store.session.game.mode) });
  }
}
