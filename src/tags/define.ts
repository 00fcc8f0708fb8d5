import { defineGame } from './game/define.js';
import { TetrisDiagram } from './diagram/tetris-diagram.js';
import { define } from '../ui/portable-element.js';
import { TetrisVersus } from './versus/tetris-versus.js';

/**
 * Defines `<tetris-game>`, its parts, `<tetris-versus>` and `<tetris-diagram>`. Calling it again does nothing. Nor does it in a browser
 * that is too old, which then goes on showing the text inside the tag.
 */
export function defineElements(): void {
  if (!defineGame()) return;
  define('tetris-versus', TetrisVersus);
  define('tetris-diagram', TetrisDiagram);
}
