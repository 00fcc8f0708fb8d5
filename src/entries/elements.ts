import { registerUpFront } from '../browser/loading/registry.js';
import '../store/storage/autosave.js';
import '../tags/game/options/options.js';

export { TetrisDiagram } from '../tags/diagram/tetris-diagram.js';
export { defineElements } from '../tags/define.js';
export { TetrisBoard } from '../ui/parts/tetris-board.js';
export { TetrisControls } from '../ui/parts/tetris-controls.js';
export { TetrisGame } from '../tags/game/tetris-game.js';
export { TetrisHold } from '../ui/parts/tetris-hold.js';
export { TetrisNext } from '../ui/parts/tetris-next.js';
export { TetrisStats } from '../ui/parts/tetris-stats.js';
export { TetrisToolbar } from '../ui/parts/tetris-toolbar.js';
export { TetrisVersus } from '../tags/versus/tetris-versus.js';
export type { VersusSnapshot } from '../tags/versus/snapshot.js';

export type { DiagramMessages } from '../tags/diagram/picture/texts.js';
export type { TetrisDiagramEventMap } from '../tags/diagram/tetris-diagram.js';
export type { TetrisGameEventMap, TetrisVersusEventMap } from '../tags/dom-types.js';
export type { OnlineMessages } from '../tags/versus/online/texts.js';
export type { Messages } from '../i18n/en.js';
export type { Keys } from '../store/settings/key-bindings.js';
export type { TouchControls } from '../store/settings/page-settings.js';
export type { Theme } from '../store/settings/setting-table.js';
export type {
  GameChangeDetail,
  GameErrorDetail,
  GamePauseDetail,
  GameStartDetail,
  PauseReason,
  RoundOverDetail,
  Status,
  StorageErrorDetail,
  VersusOverDetail,
} from '../store/session/events.js';
export type * from './types.js';

// Outside the loader, no rule set, `restore()` or saved game has to wait.
registerUpFront('options', 'storage');
