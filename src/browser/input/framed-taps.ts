import type { Action } from '../../core/engine/actions.js';
import type { Store } from '../../store/store.js';

const SOURCE = 'gesture';

/**
 * Feeds gestures to a game that reads its buttons once a frame, as the `classic` rules do. Such a game would take two
 * taps in one frame for one, so they are queued. It also needs soft drop to be held, not tapped.
 */
export class FramedTaps {
  readonly #store: Store;
  #waiting: Action[] = [];
  /** The game time by which the last tap will have been read. */
  #readAt = 0;
  #piece: unknown;
  #isPushing = false;

  constructor(store: Store, signal: AbortSignal) {
    this.#store = store;
    store.onPlay(
      () => [this.#waiting.length && store.session.game.state.time],
      () => this.#feed(),
      signal,
    );
  }

  /** A drag downwards holds soft drop until the finger lifts or goes sideways. */
  act(action: Action): void {
    if (action !== 'soft-drop') this.lift();
    if (action === 'hard-drop' || this.#isPushing) return;
    this.#forgetLastPiece();
    this.#isPushing = action === 'soft-drop';
    this.#waiting.push(action);
    this.#feed();
  }

  lift(): void {
    if (!this.#isPushing) return;
    this.#isPushing = false;
    this.#waiting = this.#waiting.filter((action) => action !== 'soft-drop');
    this.#store.buttons.up(SOURCE);
  }

  #forgetLastPiece(): void {
    const { falling } = this.#store.session.game.state;
    if (falling === this.#piece) return;
    this.#piece = falling;
    this.#waiting = [];
    this.#readAt = 0;
  }

  #feed(): void {
    const { session, buttons } = this.#store;
    if (this.#waiting.length === 0) return;
    session.act(() => {
      this.#forgetLastPiece();
      const action = session.game.state.time >= this.#readAt && this.#waiting.shift();
      if (!action) return;
      if (action === 'soft-drop') buttons.down(SOURCE, action);
      else session.input('tap', action);
      this.#readAt = session.game.state.nextDeadline;
    });
  }
}
