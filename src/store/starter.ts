import { messageOf } from '../core/formats/values.js';
import { RecordedGame } from '../core/game/recorded-game.js';
import type { Session } from './session/session.js';
import { choiceOf, type MenuChoice } from './settings/menu-choice.js';
import type { PageSettings } from './settings/page-settings.js';
import type { Settings } from './settings/settings.js';
import type { Keeper } from './storage/autosave.js';
import type { Dialogs } from './dialogs.js';
import type { Environment } from './environment.js';

/** What a starter uses of its store. */
interface StarterOwner {
  readonly session: Session;
  readonly settings: Settings;
  readonly page: PageSettings;
  readonly keeper: Keeper;
  readonly dialogs: Dialogs;
  readonly environment: Environment;
  readonly isAwaitingCode: boolean;
  change(job: () => void): void;
  changeSettings(job: () => void): void;
  retryLoading(): void;
  recallChoice(choice: MenuChoice): void;
}

/** A start that was asked for. It is remembered while the game loads. */
interface PendingStart {
  readonly isByPlayer: boolean;
  /**
   * Whether a saved game comes first. `if new`: only under a key or options that have not been looked under. `again`:
   * in any case, since another tab may have saved one while this one stood idle.
   */
  readonly offers: 'never' | 'if new' | 'again';
  readonly isPaused?: boolean;
  /** To restore in place of a new game. */
  readonly replay?: string;
}

/** Decides what follows the ready screen: a saved game first, then a start that was asked for, then `autostart`. */
export class Starter {
  readonly #store: StarterOwner;
  #pending: PendingStart | null = null;
  #hasAutostarted = false;
  /** The storage key and options whose saved game has been looked for. */
  #lastChecked = '';
  /** The page has put another screen in place of a saved game's, so the next start looks again. */
  #owesOffer = false;
  /** The saved game as it was offered, and the options that it was offered for. */
  #offer: { game: RecordedGame; time: number; logSize: number; signature: string } | null = null;

  constructor(store: StarterOwner) {
    this.#store = store;
  }

  start(isByPlayer: boolean): void {
    const { session } = this.#store;
    session.act(() => {
      if (this.#pending?.replay !== undefined) return this.#store.retryLoading();
      // To the page, a game whose replay the player is watching is still a finished one.
      if (session.status === 'over' || (session.reviewed && !isByPlayer)) session.reset();
      if (!session.hasBegun) this.#ask({ isByPlayer, offers: isByPlayer || this.#owesOffer ? 'again' : 'if new' });
    });
  }

  restart(isByPlayer: boolean): void {
    const { session } = this.#store;
    session.act(() => {
      session.reset();
      this.#ask({ isByPlayer, offers: isByPlayer ? 'if new' : 'never' });
    });
  }

  /** Shows the ready screen, also where a saved game or a start was still to come. */
  reset(): void {
    const { session, page } = this.#store;
    session.act(() => {
      this.#pending = null;
      this.#hasAutostarted ||= page.values.autostart;
      session.reset();
      this.#openRecords('never');
      this.#owesOffer = true;
    });
  }

  /** The page's pause. While the game loads it applies to the start before it, and so does `resume`. */
  pause(): void {
    this.#store.session.pause('player');
    this.#pending &&= { ...this.#pending, isPaused: true };
  }

  resume(): void {
    this.#store.session.resume();
    this.#pending &&= { ...this.#pending, isPaused: false };
  }

  forgetStart(): void {
    this.#pending = null;
  }

  /** For the page's `restore()`. Under the loader, it may have to wait for the code that reads a replay. */
  restoreText(replay: string): void {
    const store = this.#store;
    if (RecordedGame.restore) return store.change(() => this.#readAndRestore(replay));
    this.#pending = { isByPlayer: false, offers: 'never', isPaused: true, replay: replay ?? '' };
    store.changeSettings(() => (store.settings.isRestoring = true));
    store.retryLoading();
  }

  /** The game that makes way stays saved. */
  restore(game: RecordedGame): void {
    this.#pending = null;
    this.#owesOffer = true;
    this.#store.session.restore(game);
  }

  /** Call it within a change, once the page has set all its options, since they say which saved game is meant. */
  startUp(): void {
    const { session, page, environment, isAwaitingCode } = this.#store;
    const pending = this.#pending;
    if (session.phase === 'loading' || isAwaitingCode || !(pending || environment.isAttached)) return;
    this.#pending = null;
    if (pending?.replay !== undefined) {
      this.#readAndRestore(pending.replay);
      return pending.isPaused ? undefined : session.resume();
    }
    if (this.#isUntouched) this.#openRecords(pending?.offers ?? 'if new');

    const autostarts = page.values.autostart && !this.#hasAutostarted;
    if ((pending || autostarts) && !session.hasBegun) session.begin(!!pending?.isByPlayer);
    if (pending?.isPaused) session.pause('player');
    this.#hasAutostarted ||= autostarts && session.hasBegun;
  }

  /** A script may set its options, or a replay, after a saved game was offered. Unless that was taken up, it makes way. */
  withdrawOutdatedOffer(): void {
    const { session, keeper } = this.#store;
    const offer = this.#offer;
    if (session.phase !== 'paused' || offer?.game !== session.game) return;
    const isTakenUp = offer.game.state.time !== offer.time || offer.game.logSize !== offer.logSize;
    const isOutdated = session.plan.isReplay || keeper.pageSignature !== offer.signature;
    if (!isOutdated || isTakenUp) return;
    this.#lastChecked = '';
    this.#hasAutostarted = false;
    session.reset('shelved');
  }

  /** A paused game that was played on in another tab or tag goes on from there. */
  catchUp(): void {
    const { session, keeper } = this.#store;
    session.act(() => {
      const newer = session.phase === 'paused' && keeper.loadNewerCopy();
      if (newer) session.restore(newer);
    });
  }

  #readAndRestore(replay: string): void {
    try {
      this.restore(RecordedGame.restore!(replay));
    } catch (error) {
      this.#store.dialogs.showNotice(messageOf(error));
      this.#store.session.events.push('game-error', { message: messageOf(error) });
    }
  }

  #ask(pending: PendingStart): void {
    this.#store.retryLoading();
    this.#pending = pending;
    this.#owesOffer = false;
    this.startUp();
  }

  /** Nothing is lost if the current game makes way. A storage key may also arrive just after a start. */
  get #isUntouched(): boolean {
    const { session, keeper } = this.#store;
    if (!session.hasBegun) return session.allows('start') && !session.playback;
    return session.allows('save') && keeper.hasPagesGame && !session.game.hasInputs;
  }

  /** Brings back the saved game, or else the last pick in the menu. */
  #openRecords(offers: PendingStart['offers']): void {
    const { keeper, session } = this.#store;
    const { pageOptions } = session.plan;
    const signature = keeper.pageSignature;
    const place = `${keeper.records?.name} ${signature}`;
    const isNew = place !== this.#lastChecked;
    this.#lastChecked = place;

    const game = (offers === 'again' || (offers === 'if new' && isNew)) && keeper.loadGame();
    if (game) {
      session.restore(game);
      this.#offer = { game, time: game.state.time, logSize: game.logSize, signature };
    }
    // Playing again after a saved game should give the same kind of game.
    const choice = game ? choiceOf(game.options) : isNew && keeper.records?.loadMenuChoice(pageOptions);
    if (choice) this.#store.recallChoice(choice);
  }
}
