import { importChunk } from '../browser/loading/import-chunk.js';
import { loadNearScreen } from '../browser/loading/near-screen.js';

export type {} from './elements.js';

const loadGame = async (): Promise<unknown> => (await importChunk(() => import('./loader-game.js'))).defineGame();
const loadVersus = async (): Promise<unknown> => (await importChunk(() => import('./loader-versus.js'))).defineVersus();
const loadDiagram = (): Promise<unknown> => importChunk(() => import('./diagram.js'));

// A server has no document.
if (typeof document !== 'undefined') {
  // Any other tag of ours is a part of a game, and may stand far from it.
  loadNearScreen(/^tetris-(game|versus|diagram|next|hold|stats|controls|toolbar)$/, (tag) =>
    tag === 'tetris-diagram' ? loadDiagram() : tag === 'tetris-versus' ? loadVersus() : loadGame(),
  );
}
