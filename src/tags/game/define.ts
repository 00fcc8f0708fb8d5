import { TetrisGame } from './tetris-game.js';
import { define } from '../../ui/portable-element.js';
import { TetrisOverlay } from '../../ui/screens/tetris-overlay.js';
import { TetrisBoard } from '../../ui/parts/tetris-board.js';
import { TetrisControls } from '../../ui/parts/tetris-controls.js';
import { TetrisHold } from '../../ui/parts/tetris-hold.js';
import { TetrisNext } from '../../ui/parts/tetris-next.js';
import { TetrisToolbar } from '../../ui/parts/tetris-toolbar.js';
import { TetrisStats } from '../../ui/parts/tetris-stats.js';

/** Of all that the game needs, these came last: `color-mix` to Chrome and Firefox, and `attachInternals` to Safari. */
function isBrowserTooOld(): boolean {
  // A server has no CSS.
  if (typeof CSS === 'undefined') return false;
  return !CSS.supports('color', 'color-mix(in srgb, red, red)') || !('attachInternals' in HTMLElement.prototype);
}

/** Defines `<tetris-game>` and its parts. Returns `false` where the browser is too old, or another script's parts came first. */
export function defineGame(): boolean {
  if (isBrowserTooOld()) return false;
  // The game comes first, so that parts already on the page find its store.
  define('tetris-game', TetrisGame);
  define('tetris-board', TetrisBoard);
  define('tetris-next', TetrisNext);
  define('tetris-hold', TetrisHold);
  define('tetris-stats', TetrisStats);
  define('tetris-controls', TetrisControls);
  define('tetris-toolbar', TetrisToolbar);
  define('tetris-overlay', TetrisOverlay);
  return customElements.get('tetris-board') === TetrisBoard;
}
