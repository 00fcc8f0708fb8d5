import { windowOf } from '../../browser/window.js';
import type { Store } from '../../store/store.js';

/** Pauses a game that cannot be seen, and saves it when the page is hidden or closed. */
export function watchVisibility(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const { session, page } = store;
  const { ownerDocument } = host;
  const view = windowOf(host);
  let isObserving = false;
  /** It is `undefined` until the observer's first report. */
  let isOnScreen: boolean | undefined;

  function pauseIfUnseen(): void {
    const { hidden } = ownerDocument;
    // Only attract mode needs this, and every change of the environment makes all the parts render.
    store.setEnvironment({ isInView: page.values.attract && !hidden && !!isOnScreen });
    if (!session.allows('pause')) return;
    if (hidden) session.interrupt('hidden');
    else if (isOnScreen === false) session.interrupt('offscreen');
  }

  const save = (): void => session.act(() => store.autosave?.save());
  view.addEventListener('pagehide', save, { signal });
  ownerDocument.addEventListener('visibilitychange', save, { signal });
  ownerDocument.addEventListener('visibilitychange', pauseIfUnseen, { signal });

  const observer = new view.IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)!.isIntersecting;
    pauseIfUnseen();
  });
  store.onScene(() => {
    // An idle game observes nothing, so that it adds no work to the page's scrolling.
    const isNeeded = session.allows('pause') || page.values.attract;
    if (isNeeded !== isObserving) {
      isObserving = isNeeded;
      isOnScreen = undefined;
      if (isNeeded) observer.observe(host);
      else observer.disconnect();
    }
    // This waits, so that a page which starts a hidden game finds it playing when its call returns.
    queueMicrotask(() => signal.aborted || pauseIfUnseen());
  }, signal);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    store.setEnvironment({ isInView: false });
  });
}
