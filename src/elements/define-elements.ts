// Imported first, so that a bundle holds the logic and the templates in two runs, which compress better than a mix.
import { TetrisGame } from './tetris-game.js';
import { TetrisDiagram } from '../diagram-element/tetris-diagram.js';
import { define } from './portable-element.js';
import { TetrisCallout } from './screens/tetris-callout.js';
import { TetrisOverlay } from './screens/tetris-overlay.js';
import { TetrisBoard } from './parts/tetris-board.js';
import { TetrisControls } from './parts/tetris-controls.js';
import { TetrisHold } from './parts/tetris-hold.js';
import { TetrisNext } from './parts/tetris-next.js';
import { TetrisToolbar } from './parts/tetris-toolbar.js';
import { TetrisVersus } from './tetris-versus.js';
import { TetrisStats } from './parts/tetris-stats.js';

/** Of all that the game needs, these came last: `color-mix` to Chrome and Firefox, and `attachInternals` to Safari. */
function isBrowserTooOld(): boolean {
  // A server has no CSS.
  if (typeof CSS === 'undefined') return false;
  return !CSS.supports('color', 'color-mix(in srgb, red, red)') || !('attachInternals' in HTMLElement.prototype);
}

/**
 * Defines `<tetris-game>`, its parts, `<tetris-versus>` and `<tetris-diagram>`. Calling it again does nothing. Nor does it in a browser
 * that is too old, which then goes on showing the text inside the tag.
 */
export function defineElements(): void {
  if (isBrowserTooOld()) return;
  // The game comes first, so that parts already on the page find its store.
  define('tetris-game', TetrisGame);
  define('tetris-board', TetrisBoard);
  define('tetris-next', TetrisNext);
  define('tetris-hold', TetrisHold);
  define('tetris-stats', TetrisStats);
  define('tetris-controls', TetrisControls);
  define('tetris-toolbar', TetrisToolbar);
  define('tetris-overlay', TetrisOverlay);
  define('tetris-callout', TetrisCallout);
  define('tetris-versus', TetrisVersus);
  define('tetris-diagram', TetrisDiagram);
}
