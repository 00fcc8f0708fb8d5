// The types that both the elements and the engine export.
export type { Action, Handling } from '../core/engine/actions.js';
export type { Spin } from '../core/engine/movement.js';
export type { PieceType } from '../core/engine/piece.js';
export type { EndReason } from '../core/engine/timed-game.js';
export type { GameOverDetail, LevelUpDetail, LineClearDetail, PieceLockDetail } from '../core/game/events.js';
export type { Snapshot } from '../core/game/snapshot.js';
export type { ModeName } from '../core/modes/modes.js';
export type { RulesName } from '../core/rules/rule-sets.js';
