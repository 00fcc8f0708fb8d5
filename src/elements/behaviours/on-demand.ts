import { loadFeature } from '../base/features.js';
import type { BehaviourFactory } from './behaviour.js';

/** The templates name these screens' tags at once. Each is defined, and so appears, when its chunk has loaded. */
export const onDemand: BehaviourFactory = (_host, store) => (signal) => {
  function loadWhen(isNeeded: () => unknown, name: string, load: () => Promise<unknown>, onFailure?: () => void): void {
    let wasNeeded = false;
    const follow = async (): Promise<void> => {
      const isNewNeed = !!isNeeded() && !wasNeeded;
      wasNeeded = !!isNeeded();
      if (isNewNeed && !(await loadFeature(store, name, load()))) onFailure?.();
    };
    store.follow(follow, signal);
  }

  const { page } = store;
  loadWhen(
    () => page.values.menu,
    'menu',
    () => import('../screens/tetris-menu.js'),
  );
  loadWhen(
    () => page.values.replay,
    'playback controls',
    () => import('../screens/tetris-playback.js'),
  );
  loadWhen(
    () => store.surroundings.isSettingsOpen,
    'settings',
    () => import('../screens/tetris-settings.js'),
    () => store.update({ isSettingsOpen: false }),
  );
};
