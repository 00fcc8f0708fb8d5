// How a game or a match shows its status to the page.
import type { Status } from '../store/session/events.js';
import type { Store } from '../store/store.js';

/** For `:state()`. */
export function showStatus({ states }: ElementInternals, status: Status): void {
  try {
    states.clear();
    states.add(status);
  } catch {
    // The oldest supported browsers have no custom states, or take only other names.
  }
}

export function whenLoaded(store: Store): Promise<void> {
  const { session } = store;
  const waiting = new AbortController();
  store.applyPendingSettings();
  return new Promise((resolve) => {
    waiting.signal.addEventListener('abort', () => resolve());
    store.onScene(() => session.plan.isLoading || waiting.abort(), waiting.signal);
  });
}
