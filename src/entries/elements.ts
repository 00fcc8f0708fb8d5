import { supplyOptions } from '../game/supply-options.js';
import { supplyStorage } from '../storage/supply-storage.js';

export { TetrisDiagram } from '../diagram-element/tetris-diagram.js';
export { defineElements } from '../elements/define-elements.js';
export { TetrisBoard } from '../elements/parts/tetris-board.js';
export { TetrisControls } from '../elements/parts/tetris-controls.js';
export { TetrisGame } from '../elements/tetris-game.js';
export { TetrisHold } from '../elements/parts/tetris-hold.js';
export { TetrisNext } from '../elements/parts/tetris-next.js';
export { TetrisStats } from '../elements/parts/tetris-stats.js';
export { TetrisToolbar } from '../elements/parts/tetris-toolbar.js';
export { TetrisVersus } from '../elements/tetris-versus.js';
export type { VersusSnapshot } from '../versus/versus-snapshot.js';

export type { DiagramMessages } from '../diagram/texts.js';
export type { TetrisDiagramEventMap } from '../diagram-element/tetris-diagram.js';
export type { TetrisGameEventMap, TetrisVersusEventMap } from '../elements/dom-types.js';
export type { Action, Handling } from '../engine/actions.js';
export type { Spin } from '../engine/movement.js';
export type { PieceType } from '../engine/piece.js';
export type { EndReason } from '../engine/timed-game.js';
export type { GameOverDetail, LevelUpDetail, LineClearDetail, PieceLockDetail } from '../game/events.js';
export type { Snapshot } from '../game/snapshot.js';
export type { Messages } from '../i18n/en.js';
export type { ModeName } from '../modes/modes.js';
export type { RulesName } from '../rules/rule-sets.js';
export type { Keys } from '../settings/key-bindings.js';
export type { Theme, TouchControls } from '../settings/page-settings.js';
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
} from '../session/session-events.js';

// Outside the loader, no rule set, `restore()` or saved game has to wait.
supplyOptions();
supplyStorage();
