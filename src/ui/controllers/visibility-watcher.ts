import { windowOf } from '../../browser/window.js';
import { GameController } from './game-controller.js';

/** Pauses a game that cannot be seen, and saves it at the last moments that a page gets. */
export class VisibilityWatcher extends GameController {
  /** Unknown until the observer has spoken. */
  #isOnScreen?: boolean;

  protected connect(signal: AbortSignal): void {
    const { host, store } = this;
    const save = (): void => store.session.act(() => store.autosave?.save());
    windowOf(host).addEventListener('pagehide', save, { signal });
    host.ownerDocument.addEventListener('visibilitychange', save, { signal });
    host.ownerDocument.addEventListener('visibilitychange', () => this.#judge(), { signal });
    this.#observeWhileNeeded(signal);
  }

  /** An idle game observes nothing, so that it adds no work to the page's scrolling. */
  #observeWhileNeeded(signal: AbortSignal): void {
    const { host, store } = this;
    const observer = new (windowOf(host).IntersectionObserver)((entries) => {
      this.#isOnScreen = entries.at(-1)!.isIntersecting;
      this.#judge();
    });
    let isObserving = false;
    this.#isOnScreen = undefined;

    store.onScene(() => {
      const isNeeded = store.session.allows('pause') || store.page.values.attract;
      if (isNeeded !== isObserving) {
        isObserving = isNeeded;
        this.#isOnScreen = undefined;
        if (isNeeded) observer.observe(host);
        else observer.disconnect();
      }
      // Later, so that a page which starts a hidden game finds it playing when its call returns.
      queueMicrotask(() => signal.aborted || this.#judge());
    }, signal);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      store.setEnvironment({ isInView: false });
    });
  }

  #judge(): void {
    const { session, page } = this.store;
    const { hidden } = this.host.ownerDocument;
    // Only attract mode asks, and every change of the environment makes all the parts render.
    this.store.setEnvironment({ isInView: page.values.attract && !hidden && !!this.#isOnScreen });
    if (!session.allows('pause')) return;
    if (hidden) session.interrupt('hidden');
    else if (this.#isOnScreen === false) session.interrupt('offscreen');
  }
}
