import { loadMenuChoice } from '../storage/choices.js';
import { signatureOf } from '../storage/signature.js';
import type { GameStore } from './game-store.js';

/** A start that was asked for. It is remembered while the game loads. */
interface Wish {
  readonly isByPlayer: boolean;
  /** The page asked for a new game, so a saved one is not offered. */
  readonly isAfresh?: boolean;
  readonly isPaused?: boolean;
}

/** Decides what follows the ready screen: a saved game first, then a start that was asked for, then `autostart`. */
export class Starter {
  readonly #store: GameStore;
  #wish: Wish | null = null;
  #hasAutostarted = false;
  /** The storage key and options whose saved game has been looked for. */
  #lookedIn = '';

  constructor(store: GameStore) {
    this.#store = store;
  }

  start(isByPlayer: boolean): void {
    const { session } = this.#store;
    session.act(() => {
      if (session.status === 'over') session.reset();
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

  /** A pause or a resumption that is asked for while the game loads applies to the start before it. */
  setPaused(isPaused: boolean): void {
    this.#wish &&= { ...this.#wish, isPaused };
  }

  forgetStart(): void {
    this.#wish = null;
  }

  /** Call it within a change, once the page has set all its options, since they say which saved game is meant. */
  startUp(): void {
    const { session, page, surroundings } = this.#store;
    const wish = this.#wish;
    if (session.phase === 'loading' || !(wish || surroundings.isAttached)) return;
    this.#wish = null;
    if (this.#isUntouched) this.#openRecords(!wish?.isAfresh);

    const autostarts = page.values.autostart && !this.#hasAutostarted;
    if ((wish || autostarts) && !session.hasBegun) session.begin(!!wish?.isByPlayer);
    if (wish?.isPaused) session.pause('player');
    this.#hasAutostarted ||= autostarts && session.hasBegun;
  }

  /** A paused game that was played on in another tab or tag goes on from there. */
  catchUp(): void {
    const { session, keeper } = this.#store;
    session.act(() => {
      const sequel = session.phase === 'paused' && keeper.loadSequel();
      if (sequel) session.restore(sequel);
    });
  }

  #ask(wish: Wish): void {
    this.#store.retryLoading();
    this.#wish = wish;
    this.startUp();
  }

  /** Nothing is lost if the current game makes way. A storage key may also arrive just after a start. */
  get #isUntouched(): boolean {
    const { session } = this.#store;
    return session.phase === 'ready' || (session.allows('save') && session.isOfPlan && !session.game.hasInputs);
  }

  /** Brings back the last pick in the menu and the saved game, once for each storage key and set of options. */
  #openRecords(offersGame: boolean): void {
    const { keeper, session } = this.#store;
    const { pageOptions } = session.plan;
    const place = `${keeper.archive.name} ${signatureOf(pageOptions)}`;
    if (place === this.#lookedIn) return;
    this.#lookedIn = place;

    const game = offersGame && keeper.loadGame();
    if (game) session.restore(game);
    // Playing again after a saved game should give the same kind of game.
    const choice = game ? game.options : loadMenuChoice(keeper.archive, pageOptions);
    if (choice) this.#store.recallChoice(choice);
  }
}
