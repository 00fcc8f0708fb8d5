import { provide } from '../../browser/loading/registry.js';
import { restoreRecordedGame } from '../../core/game/restore.js';
import { hasTwoSeats, isSameGame, type OwnPlay, type PlayEvent } from '../session/play.js';
import type { Session } from '../session/session.js';
import { choiceOf, type MenuChoice } from '../settings/menu-choice.js';
import type { Player } from '../settings/player.js';
import type { Settings } from '../settings/settings.js';
import type { Bests } from './bests.js';
import { Records } from './records.js';
import { SaveSlot } from './save-slot.js';

/** Milliseconds of play between saves. It bounds what a crash can lose: every orderly way out saves too. */
const INTERVAL = 10_000;

interface AutosaveHost {
  readonly session: Session;
  readonly settings: Settings;
  readonly bests: Bests;
  readonly kind: { readonly saveName: string };
  readonly allPlayers: readonly Player[];
  readonly features: { hasEverFailed(name: string): boolean };
  choose(choice: MenuChoice): void;
}

/** Keeps the current play saved under the page's `storage-key`, and offers what is saved. docs/storage.md has the rules. */
export class Autosave {
  /** The records under the page's current `storage-key`. */
  records: Records | null = null;

  readonly #store: AutosaveHost;
  readonly #reportedFaults = new Set<string>();
  /** Where the current play is saved, once it has begun under a key. */
  #slot: SaveSlot | null = null;
  #gameTimeAtSave = 0;
  /** The key and the options under which a saved game was last looked for. */
  #searchedPlace = '';
  /**
   * When to look for a saved game again. It is `at start` after the page has shown something else in the saved game's
   * place.
   */
  #nextSearch: 'now' | 'at start' | 'never' = 'never';
  /** The saved game as it was offered. */
  #offer?: { play: OwnPlay; text: string };

  constructor(store: AutosaveHost) {
    this.#store = store;
  }

  /** A game stays with the key that it was played under. While the page gives no key, nothing at all is stored. */
  get recordsOfPlay(): Records | null {
    return this.records && (this.#slot?.records ?? this.records);
  }

  /** The current play could not be saved the last time. */
  get hasFailed(): boolean {
    return !!this.#slot?.hasFailed;
  }

  get mayHaveSave(): boolean {
    return this.#nextSearch === 'now' || this.#searchedPlace !== this.#place;
  }

  /**
   * Whether a saved game could replace the current one with nothing lost. That is also true of a game that has begun
   * but has had no input, as when the page sets the key just after `start()`. A game taken over from a replay is what
   * the player asked for, so it stays.
   */
  get isUntouched(): boolean {
    const { session, kind } = this.#store;
    if (!session.hasBegun) return session.allows('start') && !session.playback;
    const { own, game } = session;
    return session.allows('save') && own.saveName === kind.saveName && !own.hasInputs && !game.assisted;
  }

  open(key: string | null): void {
    if (key === (this.records?.name ?? null)) return;
    const { session, settings, allPlayers, bests, features } = this.#store;
    const isLate = !this.records && features.hasEverFailed('storage');
    this.records = key === null ? null : new Records(key, (message) => this.#reportFault(message));
    if (isLate && this.records) this.#storeWhatWaited(this.records);
    for (const player of allPlayers) player.preferences = this.records?.loadPreferences(player.record) ?? {};
    settings.forgetPlan();
    if (!session.own) return;

    // A game that began with no key is saved under the new one, and so is one that has not been played yet.
    const isUnderWay = session.hasBegun && (session.isReviewing || !session.playback);
    if (isUnderWay && !(this.#slot && session.own.hasInputs)) {
      const hasUnsavedPlay = this.#slot?.hasUnsavedPlay ?? session.wasPlayed;
      this.#slot = this.#slotFor(session.own, session.own.hasInputs);
      if (this.#slot) this.#slot.hasUnsavedPlay = hasUnsavedPlay;
    }
    bests.refresh();
  }

  handlePlayEvent(event: PlayEvent): void {
    const { own } = this.#store.session;
    if (event === 'prepared') this.#slot = null;
    if (event === 'begun' || event === 'restored') this.#follow(own, event === 'restored');
    const slot = this.#slot;
    if (slot?.play !== own) return;
    if (event === 'played' || event === 'undone') slot.hasUnsavedPlay = true;
    // A new round starts the game's clock again.
    const isDue = event === 'locked' && Math.abs(own.games[0].state.time - this.#gameTimeAtSave) >= INTERVAL;
    if (isDue || event === 'undone' || event === 'paused' || event === 'round-ended' || event === 'shelved')
      this.save();
    if ((event === 'ended' || event === 'dropped') && this.records) slot.clear();
  }

  /** Returns whether the current play is now in storage. */
  save(): boolean {
    const slot = this.#slot;
    if (!slot || !this.records || slot.play.isFinished) return false;
    this.#gameTimeAtSave = slot.play.games[0].state.time;
    const isSaved = slot.save();
    // The game that it replaced may have set a best.
    this.#store.bests.refresh();
    return isSaved;
  }

  /** The player's own start always looks again, since another tab may have saved a game while this one stood idle. */
  prepareStart(isByPlayer: boolean): void {
    if (isByPlayer || this.#nextSearch === 'at start') this.#nextSearch = 'now';
  }

  /** Brings back the saved game if it is wanted, and otherwise the last pick in the menu. */
  offer(wantsGame: boolean): void {
    const { session } = this.#store;
    const isNewPlace = this.#searchedPlace !== this.#place;
    this.#searchedPlace = this.#place;
    this.#nextSearch = 'never';
    const slot = wantsGame ? this.#slotFor(session.own) : null;
    const saved = slot?.load(() => true);
    if (saved) {
      this.#restore(slot!, saved);
      this.#offer = { play: saved, text: saved.save() };
    }
    // Playing again after a saved game should give the same kind of game.
    const picked = isNewPlace && this.records?.loadMenuChoice(session.plan.pageOptions);
    const choice = saved ? choiceOf(saved.games[0].options) : picked;
    // A match has picks of its own, and must not take those of a game with the same key.
    if (choice && !hasTwoSeats(session.own)) this.#store.choose(choice);
  }

  postponeOffer(): void {
    if (!this.#store.session.hasBegun) this.offer(false);
    this.#nextSearch = 'at start';
  }

  /**
   * Takes a saved game off the screen if the page has changed the options and the player has not resumed it. It stays
   * in storage. Returns whether it did so.
   */
  withdrawOutdatedOffer(): boolean {
    const { session, kind } = this.#store;
    if (session.phase !== 'paused' || this.#offer?.play !== session.own) return false;
    const isOutdated = session.plan.isReplay || session.own.saveName !== kind.saveName;
    if (!isOutdated || session.own.save() !== this.#offer.text) return false;
    this.#searchedPlace = '';
    session.reset('shelved');
    return true;
  }

  /** If another tab or tag has played this paused game further, this one jumps to that point. */
  catchUp(): void {
    const { session } = this.#store;
    session.act(() => {
      const slot = this.#slot;
      if (session.phase !== 'paused' || !slot || slot.hasUnsavedPlay) return;
      const newer = slot.load((saved) => saved.continues(slot.play));
      if (!newer) return;
      // This stops the outdated copy from being saved, or counted as a result.
      session.wasPlayed = false;
      this.#restore(slot, newer);
    });
  }

  get #place(): string {
    return JSON.stringify([this.records?.name, this.#store.kind.saveName]);
  }

  #slotFor(play: OwnPlay, isGuest?: boolean): SaveSlot | null {
    return this.records && play.saveName ? new SaveSlot(this.records, play, isGuest) : null;
  }

  #follow(play: OwnPlay, isRestored: boolean): void {
    this.#gameTimeAtSave = play.games[0].state.time;
    this.#nextSearch = 'never';
    if (this.#slot?.play === play) return;
    this.#slot = this.#slotFor(play, play.isGuest || (isRestored && play.games[0].assisted));
    if (!isRestored) return;
    // A page may restore the very game that is saved. That shows it to be the player's, even at an earlier moment.
    this.#slot?.load((saved) => {
      if (isSameGame(play, saved)) play.gameId ??= saved.gameId;
      return play.continues(saved);
    });
  }

  #restore(slot: SaveSlot, saved: OwnPlay): void {
    slot.play = saved;
    this.#slot = slot;
    this.#store.session.restore(saved);
  }

  /**
   * The storage code loaded late, and the player went ahead without it. This stores the settings and bests from that
   * time.
   */
  #storeWhatWaited(records: Records): void {
    const { allPlayers, bests } = this.#store;
    for (const { record, preferences } of allPlayers) {
      if (Object.keys(preferences).length) records.savePreferences(record, {}, preferences);
    }
    for (const [name, best] of bests.remembered.get(records.name) ?? []) {
      records.addResult(name, restoreRecordedGame(best.replay), String(Date.now()));
    }
  }

  #reportFault(message: string): void {
    if (!this.#reportedFaults.has(message)) this.#store.session.events.push('storage-error', { message });
    this.#reportedFaults.add(message);
  }
}

provide('storage', { Autosave, restoreGame: restoreRecordedGame });
