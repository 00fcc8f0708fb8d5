// Defines the leaderboard. The loader fetches this, and the entry `/leaderboard` is this.
import { TetrisLeaderboard } from './tetris-leaderboard.js';

// A server, and a browser that is too old, leave the text inside the tag as it is.
const canDraw = typeof document !== 'undefined' && 'adoptedStyleSheets' in document;
if (canDraw && !customElements.get('tetris-leaderboard')) {
  customElements.define('tetris-leaderboard', TetrisLeaderboard);
}
