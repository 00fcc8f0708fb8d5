import { Keeper } from '../../storage/keeper.js';
import { deferred } from '../../store/changes.js';
import { windowOf, type BehaviourFactory } from './behaviour.js';

/** Keeps settings, best results and the game in progress, and saves at the last moments that a page gets. */
export const persistence: BehaviourFactory = (host, store) => {
  const keeper = new Keeper(store);
  // It waits until the page has set all the options, as they say which saved game is meant.
  const offerSavedGame = deferred(() => host.isConnected && keeper.offerSavedGame());

  return (signal) => {
    const save = (): void => {
      store.session.sync();
      keeper.saveGame();
    };
    windowOf(host).addEventListener('pagehide', save, { signal });
    host.ownerDocument.addEventListener('visibilitychange', save, { signal });
    store.follow(offerSavedGame, signal);
  };
};
