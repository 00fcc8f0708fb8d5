import { AttractDriver } from './attract-driver.js';
import type { GameStore } from './game-store.js';

/** From now on the bot plays behind the ready screen whenever the page asks for it. It sleeps while out of view. */
export function runAttractMode(store: GameStore): void {
  const { session, page } = store;
  let playsFor = '';

  function follow(): void {
    const { status, plan, game, demo } = session;
    const { prefersStill, isInView } = store.surroundings;
    const isWanted = page.values.attract && status === 'ready' && !plan.error && !plan.replay && !prefersStill;
    const wanted = isWanted ? `${game.options.rules} ${game.options.previews}` : '';
    const isSame = wanted === playsFor;
    playsFor = wanted;
    session.setDemo(isSame ? demo : isWanted ? new AttractDriver(game.options) : null, isInView);
  }

  store.follow(follow);
}
