import { defineGame } from './define-game.js';
import { TetrisDiagram } from '../diagram-element/tetris-diagram.js';
import { define } from './portable-element.js';
import { TetrisVersus } from './tetris-versus.js';

/**
 * Defines `<tetris-game>`, its parts, `<tetris-versus>` and `<tetris-diagram>`. Calling it again does nothing. Nor does it in a browser
 * that is too old, which then goes on showing the text inside the tag.
 */
export function defineElements(): void {
  if (!defineGame()) return;
  define('tetris-versus', TetrisVersus);
  define('tetris-diagram', TetrisDiagram);
}
