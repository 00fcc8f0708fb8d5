import { loadFeature, onceWhen } from '../base/features.js';
import type { BehaviourFactory } from './behaviour.js';

/** Loads the bot when an `attract` game is first seen by a visitor who does not mind motion. */
export const attract: BehaviourFactory = (_host, store) => {
  const isNeeded = (): boolean =>
    store.page.values.attract && store.surroundings.isInView && !store.surroundings.prefersStill;
  const load = onceWhen(isNeeded, async () => {
    (await loadFeature(store, 'bot', import('../../store/attract.js')))?.runAttractMode(store);
  });

  return (signal) => store.follow(load, signal);
};
