import { audioContextFor } from '../../browser/audio/context.js';
import { windowOf } from '../../browser/window.js';
import type { Store } from '../../store/store.js';

/** Ties a store to its element on a page. `signal` aborts when the element is removed. A feature may `provide` one. */
export type Attach = (store: Store, signal: AbortSignal, host: HTMLElement) => void;

/** Calls the `attach` of each feature once, as soon as the feature is wanted and has loaded. */
export function attachFeatures(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const { features } = store;
  const attached = new Set<string>();
  store.onScene(() => {
    // Safari allows sound only from a context made during the player's gesture, so this cannot wait for the feature.
    if (features.isWanted('sound')) audioContextFor(signal);
    for (const [name, { attach }] of Object.entries(features.code as Record<string, { attach?: Attach }>)) {
      if (!attach || attached.has(name) || !features.isWanted(name)) continue;
      attached.add(name);
      store.change(() => signal.aborted || attach(store, signal, host));
    }
  }, signal);
  windowOf(host).addEventListener('online', () => features.retry(), { signal });
}
