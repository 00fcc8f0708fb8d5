import { loadFeature } from '../../browser/loading/registry.js';

/** For a tag that opens a game of its own. It rejects if the game's code does not arrive. */
export async function loadGame(): Promise<void> {
  if (!customElements.get('tetris-game')) await loadFeature('game', () => import('./load.js'));
}
