import type { SessionEvents, VersusEvents } from '../store/session/events.js';
import type { TetrisBoard } from '../ui/parts/tetris-board.js';
import type { TetrisControls } from '../ui/parts/tetris-controls.js';
import type { TetrisHold } from '../ui/parts/tetris-hold.js';
import type { TetrisNext } from '../ui/parts/tetris-next.js';
import type { TetrisStats } from '../ui/parts/tetris-stats.js';
import type { TetrisToolbar } from '../ui/parts/tetris-toolbar.js';
import type { TetrisGame } from './game/tetris-game.js';
import type { TetrisVersus } from './versus/tetris-versus.js';

/** The events of `<tetris-game>`, by name. */
export type TetrisGameEventMap = { [Name in keyof SessionEvents]: CustomEvent<SessionEvents[Name]> };

/** The events of `<tetris-versus>`, by name. */
export type TetrisVersusEventMap = { [Name in keyof VersusEvents]: CustomEvent<VersusEvents[Name]> } & Pick<
  TetrisGameEventMap,
  'game-error' | 'storage-error'
>;

declare global {
  interface HTMLElementTagNameMap {
    'tetris-game': TetrisGame;
    'tetris-versus': TetrisVersus;
    'tetris-board': TetrisBoard;
    'tetris-next': TetrisNext;
    'tetris-hold': TetrisHold;
    'tetris-stats': TetrisStats;
    'tetris-controls': TetrisControls;
    'tetris-toolbar': TetrisToolbar;
  }

  // The events bubble, so they are typed on every element, the document and the window.
  interface GlobalEventHandlersEventMap extends TetrisGameEventMap, TetrisVersusEventMap {}
}
