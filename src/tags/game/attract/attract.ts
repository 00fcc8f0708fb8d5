import { AttractDriver } from './attract-bot.js';
import type { Store } from '../../../store/store.js';

/**
 * The bot plays behind the ready screen whenever the page asks for it, but never over a puzzle.
 * It sleeps while out of view.
 */
export function runAttractPlay(store: Store, signal: AbortSignal): void {
  const { session, page } = store;
  let playsFor = '';
  let attract: AttractDriver | null = null;

  store.onScene(() => {
    const { options, mode } = session.game;
    const { prefersStill, isInView } = store.environment;
    const isWanted = page.values.attract && session.phase === 'ready' && !prefersStill && !mode.authored;
    const wanted = isWanted ? session.plan.id : '';
    if (wanted !== playsFor) attract = isWanted ? new AttractDriver(options) : null;
    playsFor = wanted;
    session.setAttract(attract, isInView);
  }, signal);
  signal.addEventListener('abort', () => session.setAttract(null, false));
}
