import { describeFault } from '../core/formats/values.js';
import { deferred } from '../store/changes.js';
import type { Store } from '../store/store.js';
import { attributeOf } from './attributes.js';

/**
 * Warns the page once of each bad value. It waits until the page has set them all, because they are judged together.
 */
export function reportFaults(store: Store, tag: string): void {
  const { session, settings } = store;
  const warn = (message: string): void => console.warn(`<${tag}>: ${message}`);
  let warned: string[] = [];
  let reported: string | null = null;

  function report(): void {
    const { faults, fullRows, error } = settings.plan;
    const all = [...store.page.faults.values(), ...faults];
    const warnings = all.map(
      (fault) => `${describeFault({ ...fault, name: attributeOf(fault.name) })} The default is used.`,
    );
    if (fullRows.length)
      warnings.push(`Full rows are removed from the board: row ${fullRows.join(', row ')}, counted from the top.`);
    for (const warning of warnings) if (!warned.includes(warning)) warn(warning);
    warned = warnings;

    // The event bubbles, so it waits until the element is on a page.
    if (!store.environment.isAttached || error === reported) return;
    reported = error;
    if (error) store.change(() => session.events.push('game-error', { message: error }));
  }

  store.onScene(deferred(report));
  // In other languages the screen leaves out the cause of an error, so the page's author gets it in the console.
  session.events.on('game-error', ({ message }) => store.environment.locale.startsWith('en') || warn(message));
  session.events.on('storage-error', ({ message }) => warn(message));
}
