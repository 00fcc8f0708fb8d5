import { messageOf } from '../core/formats/values.js';
import type { Dialogs } from './dialogs.js';
import { nextStep, type StartFacts } from './next-step.js';
import type { OwnPlay } from './session/play.js';
import type { Session } from './session/session.js';
import type { GameSettings } from './settings/page-settings.js';
import type { Autosave } from './storage/autosave.js';

interface StarterHost {
  readonly session: Session;
  readonly page: GameSettings;
  readonly dialogs: Dialogs;
  readonly autosave?: Autosave;
  readonly link?: { takeStart(): boolean };
  readonly environment: { readonly isAttached: boolean };
  readonly features: { readonly code: { options?: unknown }; retry(): void };
  changeSettings(job: () => void): void;
}

/** A call that is remembered while the game loads. */
interface Request {
  readonly isByPlayer?: boolean;
  /** A new game is wanted even if there is a saved one. */
  readonly skipsSave?: boolean;
  /** Reads the replay that is wanted in place of a new game. Bad text throws. */
  readonly restore?: () => OwnPlay;
  isPaused?: boolean;
}

/** Remembers a request to start or restore, and carries it out once `nextStep` allows it. */
export class Starter {
  readonly #store: StarterHost;
  #request: Request | null = null;
  #hasAutostarted = false;

  constructor(store: StarterHost) {
    this.#store = store;
  }

  get wantsRestore(): boolean {
    return !!this.#request?.restore;
  }

  start(isByPlayer: boolean): void {
    const { session, features } = this.#store;
    session.act(() => {
      if (this.wantsRestore) return features.retry();
      if (isByPlayer && this.#store.link?.takeStart()) return;
      // To the page, a game whose replay the player is watching is still a finished one.
      if (session.status === 'over' || (session.isReviewing && !isByPlayer)) session.reset();
      if (session.hasBegun) return;
      this.#store.autosave?.prepareStart(isByPlayer);
      this.#ask({ isByPlayer });
    });
  }

  restart(isByPlayer: boolean): void {
    const { session } = this.#store;
    session.act(() => {
      session.reset();
      this.#store.autosave?.prepareStart(isByPlayer);
      this.#ask({ isByPlayer, skipsSave: !isByPlayer });
    });
  }

  /**
   * The game that this replaces stays saved. Under the loader, it may have to wait for the code that reads a replay.
   */
  restore(restore: () => OwnPlay): void {
    this.#store.session.act(() => {
      this.#store.changeSettings(() => (this.#request = { restore, isPaused: true }));
      this.#store.features.retry();
      this.proceed();
    });
  }

  /** Shows the ready screen. It also calls off a pending start, the autostart and the offer of a saved game. */
  reset(): void {
    const { session, page } = this.#store;
    session.act(() => {
      this.cancel();
      this.#hasAutostarted ||= page.values.autostart;
      session.reset();
      this.#store.autosave?.postponeOffer();
    });
  }

  /** The page's `pause()` and `resume()`. While the game loads, they apply to the start that came before them. */
  setPaused(isPaused: boolean): void {
    if (isPaused) this.#store.session.pause('player');
    else this.#store.session.resume();
    if (this.#request) this.#request.isPaused = isPaused;
  }

  cancel(): void {
    if (this.#request) this.#store.changeSettings(() => (this.#request = null));
  }

  /** If the page changes the options before the player resumes a saved game, a new game is shown, and may autostart. */
  withdrawOutdatedOffer(): void {
    if (this.#store.autosave?.withdrawOutdatedOffer()) this.#hasAutostarted = false;
  }

  /**
   * Takes the next step, if there is one. Call it inside a change, and only once the page has set all its options,
   * since they say which saved game is meant.
   */
  proceed(): void {
    const { session, page, autosave } = this.#store;
    const request = this.#request;
    const step = nextStep(this.#facts);
    if (step === 'wait') return;
    // What is restored is the page's replay if it gave one, and otherwise the saved game. There may turn out to be none.
    if (step === 'restore' && !request?.restore) {
      autosave!.offer(!request?.skipsSave);
      return this.proceed();
    }
    this.#request = null;
    if (request?.restore) this.#restore(request.restore, request.isPaused);
    else if (step === 'begin') session.begin(!!request?.isByPlayer);
    if (request?.isPaused && !request.restore) session.pause('player');
    this.#hasAutostarted ||= page.values.autostart && session.hasBegun;
  }

  get #facts(): StartFacts {
    const { session, page, autosave, environment, features } = this.#store;
    return {
      isLoading: session.plan.isLoading,
      isAttached: environment.isAttached,
      request: this.#request ? (this.wantsRestore ? 'restore' : 'start') : undefined,
      canRestore: !!features.code.options,
      isUntouched: !!autosave?.isUntouched,
      mayHaveSave: !!autosave?.mayHaveSave,
      wantsAutostart: page.values.autostart && !this.#hasAutostarted,
      hasBegun: session.hasBegun,
    };
  }

  #ask(request: Request): void {
    this.cancel();
    this.#request = request;
    this.#store.features.retry();
    this.proceed();
  }

  #restore(read: () => OwnPlay, isPaused?: boolean): void {
    const { session, dialogs, autosave } = this.#store;
    try {
      session.restore(read());
      autosave?.postponeOffer();
    } catch (error) {
      dialogs.showNotice(messageOf(error));
      session.events.push('game-error', { message: messageOf(error) });
    }
    if (!isPaused) session.resume();
  }
}
