import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Store } from '../../store/store.js';

export type GameHost = ReactiveControllerHost & HTMLElement;

/** The base of the Lit controllers that work with a store. */
export abstract class GameController implements ReactiveController {
  protected readonly host: GameHost;
  protected readonly store: Store;
  #connection = new AbortController();

  constructor(host: GameHost, store: Store) {
    this.host = host;
    this.store = store;
  }

  /** It aborts when the element is removed. */
  protected get signal(): AbortSignal {
    return this.#connection.signal;
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    this.connect(this.signal);
  }

  hostDisconnected(): void {
    this.#connection.abort();
  }

  /** Runs each time that the element is put on a page, which may be an iframe's. */
  protected abstract connect(signal: AbortSignal): void;
}
