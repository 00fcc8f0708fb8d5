import { isPractice } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';
import { dispatch } from '../../ui/dispatch.js';

/**
 * A lesson fills in `onward`, the button that leads to its next step. An event carries it, since the lesson and the
 * game may come from different scripts.
 */
export interface SolvedDetail {
  onward?: Store['onward'];
}

/** When the player has solved a puzzle without being shown how, this asks any lesson around the game for its button. */
export function askForOnward(store: Store, game: Element): void {
  store.session.events.on('game-over', ({ reason }) => {
    const detail: SolvedDetail = {};
    const isSolved = reason === 'goal' && store.session.game.mode.authored && !isPractice(store);
    if (isSolved) dispatch(game, 'tetris-solved', detail);
    store.change(() => (store.onward = detail.onward));
  });
}
