import { deferred } from '../../store/changes.js';
import type { BehaviourFactory } from './behaviour.js';

/** Starts the first game by itself. It waits until the page has set the other options and added its listeners. */
export const autostart: BehaviourFactory = (host, store) => {
  const { session, page } = store;
  let isDone = false;

  const start = deferred(() => {
    if (isDone || !page.values.autostart || !host.isConnected || session.plan.error) return;
    // A start that is remembered while loading would come before the offer of a saved game.
    if (session.status === 'ready') session.start();
  });

  const follow = (): void => {
    isDone ||= page.values.autostart && session.hasBegun;
    start();
  };
  return (signal) => store.follow(follow, signal);
};
