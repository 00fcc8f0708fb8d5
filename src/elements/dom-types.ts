import type { SessionEvents } from '../session/session-events.js';
import type { TetrisBoard } from './parts/tetris-board.js';
import type { TetrisControls } from './parts/tetris-controls.js';
import type { TetrisHold } from './parts/tetris-hold.js';
import type { TetrisNext } from './parts/tetris-next.js';
import type { TetrisStats } from './parts/tetris-stats.js';
import type { TetrisToolbar } from './parts/tetris-toolbar.js';
import type { TetrisGame } from './tetris-game.js';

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
    'tetris-toolbar': TetrisToolbar;
  }

  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends TetrisGameEventMap {}
}
