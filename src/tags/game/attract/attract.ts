import { provide } from '../../../browser/loading/registry.js';
import { AttractBot } from './attract-bot.js';
import type { Store } from '../../../store/store.js';

/**
 * The bot plays behind the ready screen whenever the page asks for it, but never over a puzzle.
 * It sleeps while out of view.
 */
function runAttractPlay(store: Store, signal: AbortSignal): void {
  const { session, page } = store;
  let playsFor = '';
  let attract: AttractBot | null = null;

  store.onScene(() => {
    const { game } = session;
    const { prefersStill } = store.environment;
    const isWanted = page.values.attract && session.phase === 'ready' && !prefersStill && !game.mode.authored;
    const wanted = isWanted ? session.plan.id : '';
    if (wanted !== playsFor) attract = isWanted ? new AttractBot(game) : null;
    playsFor = wanted;
    session.act(() => (session.attract = attract));
  }, signal);
  signal.addEventListener('abort', () => session.act(() => (session.attract = null)));
}

provide('attract', { attach: runAttractPlay });
