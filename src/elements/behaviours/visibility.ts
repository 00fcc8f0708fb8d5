import { windowOf, type BehaviourFactory } from './behaviour.js';

/** Pauses a game that cannot be seen, and tells the store whether it can. */
export const visibility: BehaviourFactory = (host, store) => (signal) => {
  const { session, page } = store;
  const { ownerDocument } = host;
  /** Unknown until the observer has spoken. */
  let isOnScreen: boolean | undefined;
  let isObserving = false;

  function judge(): void {
    store.update({ isInView: !ownerDocument.hidden && !!isOnScreen });
    if (session.isRunning && ownerDocument.hidden) session.interrupt('hidden');
    else if (session.isRunning && isOnScreen === false) session.interrupt('offscreen');
  }

  const observer = new (windowOf(host).IntersectionObserver)((entries) => {
    isOnScreen = entries.at(-1)!.isIntersecting;
    judge();
  });

  /** An idle game observes nothing, so that it adds no work to the page's scrolling. */
  function follow(): void {
    const shouldObserve = session.isRunning || page.values.attract;
    if (shouldObserve !== isObserving) {
      isObserving = shouldObserve;
      isOnScreen = undefined;
      if (shouldObserve) observer.observe(host);
      else observer.disconnect();
    }
    queueMicrotask(() => signal.aborted || judge());
  }

  ownerDocument.addEventListener('visibilitychange', judge, { signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    store.update({ isInView: false });
  });
  store.follow(follow, signal);
};
