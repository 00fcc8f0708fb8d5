export { createBot, type Bot } from '../bot/bot.js';
export { renderDiagram, type DiagramOptions } from '../diagram/render-diagram.js';
export { readFumen, readFumenPages } from '../formats/fumen.js';
export { createGame, restoreGame } from '../game/create.js';
export { replayToFumen } from '../game/replay-fumen.js';
export { verifyReplay, type ReplayLimits, type Verification } from '../game/verify.js';

export type { Action, Handling } from '../engine/actions.js';
export type { Spin } from '../engine/movement.js';
export type { PieceType } from '../engine/piece.js';
export type { EndReason } from '../engine/timed-game.js';
export type { FumenPage, FumenSetup } from '../formats/fumen-setup.js';
export type { GameEvents, GameOverDetail, LevelUpDetail, LineClearDetail, PieceLockDetail } from '../game/events.js';
export type { Game } from '../game/game.js';
export type { GameOptions } from '../game/options.js';
export type { Snapshot } from '../game/snapshot.js';
export type { ModeName } from '../modes/modes.js';
export type { RulesName } from '../rules/rule-sets.js';
