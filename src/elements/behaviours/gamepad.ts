import { connectedPads } from '../../input/connected-pads.js';
import { loadFeature } from '../base/features.js';
import { viewOf, type BehaviourFactory } from './behaviour.js';

/** Loads the gamepad's code the first time that the game has the focus with a pad connected. */
export const gamepad: BehaviourFactory = (host, store) => (signal) => {
  const view = viewOf(host);
  let isLoaded = false;

  async function load(): Promise<void> {
    if (isLoaded || !store.surroundings.hasFocus || connectedPads(view).length === 0) return;
    isLoaded = true;
    const gamepads = await loadFeature(store, 'gamepad support', import('../../input/gamepads.js'));
    if (!signal.aborted) gamepads?.listenForGamepads(view, store, signal);
  }

  view.addEventListener('gamepadconnected', load, { signal });
  store.watch(() => [], load, signal);
};
