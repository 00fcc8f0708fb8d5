import type { SessionEvents } from '../store/session-events.js';
import type { TetrisBoard } from './tetris-board.js';
import type { TetrisControls } from './tetris-controls.js';
import type { TetrisGame } from './tetris-game.js';
import type { TetrisHold } from './tetris-hold.js';
import type { TetrisNext } from './tetris-next.js';
import type { TetrisStats } from './tetris-stats.js';

/** The events of `<tetris-game>`, by name. */
export type TetrisGameEventMap = { [Name in keyof SessionEvents]: CustomEvent<SessionEvents[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    'tetris-game': TetrisGame;
    'tetris-board': TetrisBoard;
    'tetris-next': TetrisNext;
    'tetris-hold': TetrisHold;
    'tetris-stats': TetrisStats;
    'tetris-controls': TetrisControls;
  }

  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends TetrisGameEventMap {}
}
