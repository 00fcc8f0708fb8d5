// Imported first, so that a bundle holds the logic and the templates in two runs, which compress better than a mix.
import { TetrisGame } from './tetris-game.js';
import { define } from './portable-element.js';
import { TetrisCallout } from './screens/tetris-callout.js';
import { TetrisOverlay } from './screens/tetris-overlay.js';
import { TetrisBoard } from './parts/tetris-board.js';
import { TetrisControls } from './parts/tetris-controls.js';
import { TetrisHold } from './parts/tetris-hold.js';
import { TetrisNext } from './parts/tetris-next.js';
import { TetrisStats } from './parts/tetris-stats.js';

/** Defines `<tetris-game>` and its parts. Calling it again does nothing. */
export function defineElements(): void {
  // The game comes first, so that parts already on the page find its store.
  define('tetris-game', TetrisGame);
  define('tetris-board', TetrisBoard);
  define('tetris-next', TetrisNext);
  define('tetris-hold', TetrisHold);
  define('tetris-stats', TetrisStats);
  define('tetris-controls', TetrisControls);
  define('tetris-overlay', TetrisOverlay);
  define('tetris-callout', TetrisCallout);
}
