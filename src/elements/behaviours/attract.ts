import { loadFeature } from '../base/features.js';
import type { BehaviourFactory } from './behaviour.js';

/** Loads the bot when an `attract` game is first seen by a visitor who does not mind motion. */
export const attract: BehaviourFactory = (_host, store) => {
  let isLoaded = false;

  async function load(): Promise<void> {
    const { isInView, prefersStill } = store.surroundings;
    if (isLoaded || !store.page.values.attract || !isInView || prefersStill) return;
    isLoaded = true;
    (await loadFeature(store, 'bot', import('../../store/attract.js')))?.runAttractMode(store);
  }

  return (signal) => store.watch(() => [], load, signal);
};
