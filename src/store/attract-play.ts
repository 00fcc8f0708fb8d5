import { AttractDriver } from '../session/attract-driver.js';
import type { GameStore } from './game-store.js';

/** The bot plays behind the ready screen whenever the page asks for it. It sleeps while out of view. */
export function runAttractPlay(store: GameStore, signal: AbortSignal): void {
  const { session, page } = store;
  let playsFor = '';
  let attract: AttractDriver | null = null;

  store.onScene(() => {
    const { options } = session.game;
    const { prefersStill, isInView } = store.surroundings;
    const isWanted = page.values.attract && session.phase === 'ready' && !prefersStill;
    const wanted = isWanted ? `${options.rules} ${options.previews}` : '';
    if (wanted !== playsFor) attract = isWanted ? new AttractDriver(options) : null;
    playsFor = wanted;
    session.setAttract(attract, isInView);
  }, signal);
  signal.addEventListener('abort', () => session.setAttract(null, false));
}
