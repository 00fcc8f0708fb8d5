import { connectedPads } from '../../input/connected-pads.js';
import { loadFeature, onceWhen } from '../base/features.js';
import { windowOf, type BehaviourFactory } from './behaviour.js';

/** Loads the gamepad's code the first time that the game has the focus with a pad connected. */
export const gamepad: BehaviourFactory = (host, store) => (signal) => {
  const view = windowOf(host);
  const isNeeded = (): boolean => store.surroundings.hasFocus && connectedPads(view).length > 0;
  const load = onceWhen(isNeeded, async () => {
    const gamepads = await loadFeature(store, 'gamepad support', import('../../input/gamepads.js'));
    if (!signal.aborted) gamepads?.listenForGamepads(view, store, signal);
  });

  view.addEventListener('gamepadconnected', load, { signal });
  store.follow(load, signal);
};
