import type { RecordedGame } from '../../core/game/recorded-game.js';
import { MODES } from '../../core/modes/modes.js';
import type { News } from '../session/news.js';
import type { Settings } from '../settings/settings.js';
import { Bests } from './bests.js';
import type { Records } from './records.js';
import type { Result } from './results.js';
import type { SaveSlot } from './save-slot.js';
import { signatureOf } from './signature.js';

/** Milliseconds of play between saves. It bounds what a crash can lose: every orderly way out saves too. */
export const AUTOSAVE_INTERVAL = 10_000;

/** A game that has begun, and where it belongs. That is settled as it begins, whatever the page sets afterwards. */
interface Kept {
  readonly game: RecordedGame;
  /** Of the options that it is played with. Its result is ranked among those. */
  readonly bestSignature: string;
  /** Of the options that it is saved under: the page's, since a reload knows those. */
  readonly saveSignature: string;
  /** Neither is there for a game that has had no storage key. */
  records: Records | null;
  slot?: SaveSlot<RecordedGame>;
  gameTimeAtSave: number;
  /** In this element. A game that a page only shows for a while is not the player's. */
  wasPlayed?: boolean;
}

/** Saves games and best results as the session tells of them. */
export class Keeper {
  /** Set by `supplyStorage`. */
  static Records?: typeof Records;

  /** For the page's present `storage-key`. */
  records: Records | null = null;
  /** For the current kind of game. */
  best: Result | null = null;
  isNewBest = false;

  readonly #settings: Settings;
  readonly #onFault: (message: string) => void;
  readonly #toldFaults = new Set<string>();
  readonly #bests = new Bests();
  #kept: Kept | null = null;
  #wasRestored = false;
  /** A saved game that was handed out, until the session says that it has restored it. */
  #loaded: Kept | null = null;

  /** `onFault` hears of each reason why saving fails once. */
  constructor(settings: Settings, onFault: (message: string) => void) {
    this.#settings = settings;
    this.#onFault = (message) => {
      if (!this.#toldFaults.has(message)) onFault(message);
      this.#toldFaults.add(message);
    };
  }

  /** The current game could not be saved the last time. */
  get hasFailed(): boolean {
    return !!this.#kept?.slot?.hasFailed;
  }

  /** Of what the page has set up now. */
  get pageSignature(): string {
    return signatureOf(this.#settings.plan.pageOptions);
  }

  /** The current game is saved under the options that the page has now. */
  get hasPagesGame(): boolean {
    return this.#kept?.saveSignature === this.pageSignature;
  }

  /** Where the current game's result is ranked, if it is stored. */
  get ranking(): { records: Records; signature: string } | null {
    const records = this.#kept && this.#recordsOf(this.#kept);
    return records && { records, signature: this.#kept!.bestSignature };
  }

  /** A game stays with the key under which it was played. One that had no key, or no play yet, moves in. */
  open(name: string | null): void {
    const records = (this.records = name === null ? null : new Keeper.Records!(name, this.#onFault));
    const kept = this.#kept;
    if (!kept || (kept.records && kept.game.hasInputs)) return;
    const hasUnsavedPlay = !!(kept.slot?.hasUnsavedPlay ?? kept.wasPlayed);
    kept.records = records;
    kept.slot = records?.claimGame(kept.saveSignature, kept.game.hasInputs);
    if (kept.slot) kept.slot.hasUnsavedPlay = hasUnsavedPlay;
  }

  hear(news: News, game: RecordedGame): void {
    if (news === 'begun' || news === 'restored') this.#wasRestored = news === 'restored';
    if (news === 'prepared') this.#keep(null);
    else if (news === 'begun') this.#keep(this.#place(game, true));
    else if (news === 'restored') this.#keep(this.#loaded?.game === game ? this.#loaded : this.#place(game, false));
    else if (this.#kept) this.#update(this.#kept, news);
  }

  /** The saved game for the page's key and options. */
  loadGame(): RecordedGame | null {
    const { records, pageSignature: saveSignature } = this;
    const slot = records?.claimGame(saveSignature);
    const game = slot?.load(({ state }) => !state.endReason);
    if (!game) return null;
    const bestSignature = this.#bestSignatureOf(game);
    this.#loaded = { game, bestSignature, saveSignature, records, slot, gameTimeAtSave: game.state.time };
    return game;
  }

  /** The current game, as far as another tab or tag has played it on. */
  loadNewerCopy(): RecordedGame | null {
    const kept = this.#kept;
    if (!kept?.slot || kept.slot.hasUnsavedPlay) return null;
    const game = kept.slot.load((saved) => !saved.state.endReason && saved.continues(kept.game));
    if (!game) return null;
    this.#loaded = { ...kept, game, gameTimeAtSave: game.state.time };
    // The copy that it replaces has nothing to save.
    this.#kept = null;
    return game;
  }

  saveGame(): void {
    const kept = this.#kept;
    if (!kept?.slot || kept.game.state.endReason || !this.records) return;
    kept.slot.save(kept.game);
    kept.gameTimeAtSave = kept.game.state.time;
  }

  loadBest(): void {
    const kept = this.#kept;
    const { options } = this.#settings.plan;
    this.best = kept
      ? this.#bests.get(this.#recordsOf(kept), kept.bestSignature, kept.game.mode)
      : this.#bests.get(this.records, signatureOf(options), MODES[options.mode]);
  }

  #update(kept: Kept, news: News): void {
    if (news === 'played' || news === 'undone') {
      kept.wasPlayed = true;
      if (kept.slot) kept.slot.hasUnsavedPlay = true;
    }
    const isDue = news === 'locked' && kept.game.state.time - kept.gameTimeAtSave >= AUTOSAVE_INTERVAL;
    if (isDue || news === 'undone' || news === 'paused' || news === 'shelved') this.saveGame();
    if ((news === 'ended' || news === 'dropped') && this.records) kept.slot?.clear();
    if (news === 'ended' || news === 'dropped' || (news === 'shelved' && kept.wasPlayed)) {
      this.isNewBest = this.#bests.enter(this.#recordsOf(kept), kept.bestSignature, kept.game, this.#wasRestored);
      this.loadBest();
    }
  }

  #keep(kept: Kept | null): void {
    this.#kept = kept;
    this.#loaded = null;
    this.isNewBest = false;
    this.loadBest();
  }

  /** A game that the page would not have set up is saved under its own options, as a guest. So is any on a page with a replay. */
  #place(game: RecordedGame, isOfPlan: boolean): Kept {
    const { options, pageOptions, isReplay } = this.#settings.plan;
    const bestSignature = this.#bestSignatureOf(game);
    const isSetUpByPage =
      isOfPlan || bestSignature === signatureOf(options) || bestSignature === signatureOf(pageOptions);
    const saveSignature = isSetUpByPage ? signatureOf(pageOptions) : bestSignature;
    const { records } = this;
    const slot = records?.claimGame(saveSignature, !isSetUpByPage || isReplay);
    // A page may restore the very game that is saved.
    if (!isOfPlan) slot?.load((saved) => !saved.state.endReason && game.continues(saved));
    return { game, bestSignature, saveSignature, records, slot, gameTimeAtSave: game.state.time };
  }

  /** Where the page gives no seed, games with any seed are of one kind. */
  #bestSignatureOf({ options }: RecordedGame): string {
    return signatureOf({ ...options, seed: this.#settings.plan.pageOptions.seed && options.seed });
  }

  /** While the page gives no key, nothing is stored, not even for a game that began under one. */
  #recordsOf(kept: Kept): Records | null {
    return this.records && kept.records;
  }
}
