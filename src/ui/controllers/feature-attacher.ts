import { audioContextFor } from '../../browser/audio/context.js';
import { windowOf } from '../../browser/window.js';
import type { Store } from '../../store/store.js';
import { GameController } from './game-controller.js';

/** What a feature may `provide` to act on an element. `signal` aborts when the element is removed. */
interface Attachable {
  attach?(store: Store, signal: AbortSignal, host: HTMLElement): void;
}

/** Attaches each feature that has arrived, once for each time that the element is put on a page. */
export class FeatureAttacher extends GameController {
  protected connect(signal: AbortSignal): void {
    const { host, store } = this;
    const { features } = store;
    const attached = new Set<string>();
    store.onScene(() => {
      // Safari allows sound only to a context that is made during the player's gesture, so this cannot wait for the code.
      if (features.isWanted('sound')) audioContextFor(signal);
      for (const [name, { attach }] of Object.entries(features.code as Record<string, Attachable>)) {
        if (!attach || attached.has(name) || !features.isWanted(name)) continue;
        attached.add(name);
        store.change(() => signal.aborted || attach(store, signal, host));
      }
    }, signal);
    windowOf(host).addEventListener('online', () => features.retry(), { signal });
  }
}
