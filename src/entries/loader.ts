import { importChunk } from '../browser/loading/import-chunk.js';
import { loadNearScreen } from '../browser/loading/near-screen.js';

export type {} from './editor.js';
export type {} from './elements.js';
export type {} from './leaderboard.js';
export type {} from './lesson.js';

const loadGame = (): Promise<unknown> => import('../tags/game/load.js');

/** Each of these modules defines its tag as it runs. A part of a game loads the game too, since it may stand far from it. */
const TAGS: Record<string, () => Promise<unknown>> = {
  'tetris-game': loadGame,
  'tetris-next': loadGame,
  'tetris-hold': loadGame,
  'tetris-stats': loadGame,
  'tetris-toolbar': loadGame,
  'tetris-controls': loadGame,
  'tetris-versus': () => import('../tags/versus/load.js'),
  'tetris-diagram': () => import('../tags/diagram/load.js'),
  'tetris-leaderboard': () => import('../tags/leaderboard/load.js'),
  'tetris-editor': () => import('../tags/editor/load.js'),
  'tetris-lesson': () => import('../tags/lesson/load.js'),
};

// A server has no document.
if (typeof document !== 'undefined') loadNearScreen(Object.keys(TAGS), (tag) => importChunk(TAGS[tag]));
