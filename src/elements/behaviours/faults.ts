import { describeFault } from '../../game/options.js';
import { deferred } from '../../store/changes.js';
import { attributeOf } from '../../store/page-settings.js';
import type { BehaviourFactory } from './behaviour.js';

/** Tells the page of each bad value once. It waits until the page has set them all, as they are judged together. */
export const faults: BehaviourFactory = (host, store) => {
  let warned: string[] = [];
  let reported: string | null = null;

  const report = deferred(() => {
    const warnings = store.page.faults.map((fault) => describeFault({ ...fault, name: attributeOf(fault.name) }));
    for (const warning of warnings) {
      if (!warned.includes(warning)) console.warn(`<tetris-game>: ${warning} The default is used.`);
    }
    warned = warnings;

    // The event bubbles, so it waits until the element is on a page.
    const { error } = store.session.plan;
    if (!host.isConnected || error === reported) return;
    reported = error;
    if (error) store.session.reportError(error);
  });

  store.follow(report);
  return report;
};
