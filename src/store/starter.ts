import type { RecordedGame } from '../game/recorded-game.js';
import { loadMenuChoice } from '../storage/choices.js';
import { signatureOf } from '../storage/signature.js';
import type { GameStore } from './game-store.js';

/** A start that was asked for. It is remembered while the game loads. */
interface PendingStart {
  readonly isByPlayer: boolean;
  /** The page asked for a new game, so a saved one is not offered. */
  readonly isAfresh?: boolean;
  readonly isPaused?: boolean;
}

/** Decides what follows the ready screen: a saved game first, then a start that was asked for, then `autostart`. */
export class Starter {
  readonly #store: GameStore;
  #pending: PendingStart | null = null;
  #hasAutostarted = false;
  /** The storage key and options whose saved game has been looked for. */
  #lastChecked = '';

  constructor(store: GameStore) {
    this.#store = store;
  }

  start(isByPlayer: boolean): void {
    const { session } = this.#store;
    session.act(() => {
      // To the page, a game whose replay the player is watching is still a finished one.
      if (session.status === 'over' || (session.isReviewing && !isByPlayer)) session.reset();
      if (!session.hasBegun) this.#ask({ isByPlayer });
    });
  }

  restart(isByPlayer: boolean): void {
    const { session } = this.#store;
    session.act(() => {
      session.reset();
      this.#ask({ isByPlayer, isAfresh: !isByPlayer });
    });
  }

  /** Shows the ready screen, also where a saved game or a start was still to come. */
  reset(): void {
    const { session } = this.#store;
    session.act(() => {
      this.#pending = null;
      session.reset();
      this.#openRecords(false);
    });
  }

  /** A pause or a resumption that is asked for while the game loads applies to the start before it. */
  setPaused(isPaused: boolean): void {
    this.#pending &&= { ...this.#pending, isPaused };
  }

  forgetStart(): void {
    this.#pending = null;
  }

  /** Call it within a change, once the page has set all its options, since they say which saved game is meant. */
  startUp(): void {
    const { session, page, surroundings } = this.#store;
    const pending = this.#pending;
    if (session.phase === 'loading' || !(pending || surroundings.isAttached)) return;
    this.#pending = null;
    if (this.#isUntouched) this.#openRecords(!pending?.isAfresh);

    const autostarts = page.values.autostart && !this.#hasAutostarted;
    if ((pending || autostarts) && !session.hasBegun) session.begin(!!pending?.isByPlayer);
    if (pending?.isPaused) session.pause('player');
    this.#hasAutostarted ||= autostarts && session.hasBegun;
  }

  /** For the page's `restore()`. The game that makes way stays saved, so it is looked for again at the next start. */
  restore(game: RecordedGame): void {
    this.#pending = null;
    this.#lastChecked = '';
    this.#store.session.restore(game);
  }

  /** A paused game that was played on in another tab or tag goes on from there. */
  catchUp(): void {
    const { session, keeper } = this.#store;
    session.act(() => {
      const newer = session.phase === 'paused' && keeper.loadNewerCopy();
      if (newer) session.restore(newer);
    });
  }

  #ask(pending: PendingStart): void {
    this.#store.retryLoading();
    this.#pending = pending;
    this.startUp();
  }

  /** Nothing is lost if the current game makes way. A storage key may also arrive just after a start. */
  get #isUntouched(): boolean {
    const { session, keeper } = this.#store;
    if (!session.hasBegun) return session.allows('start') && !session.playback;
    return session.allows('save') && keeper.hasPagesGame && !session.game.hasInputs;
  }

  /** Brings back the last pick in the menu and the saved game, unless they were looked for under this key and these options. */
  #openRecords(offersGame: boolean): void {
    const { keeper, session } = this.#store;
    const { pageOptions } = session.plan;
    const place = `${keeper.archive.name} ${signatureOf(pageOptions)}`;
    if (place === this.#lastChecked) return;
    this.#lastChecked = place;

    const game = offersGame && keeper.loadGame();
    if (game) session.restore(game);
    // Playing again after a saved game should give the same kind of game.
    const choice = game ? game.options : loadMenuChoice(keeper.archive, pageOptions);
    if (choice) this.#store.recallChoice(choice);
  }
}
