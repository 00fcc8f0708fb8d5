import { supplyOptions } from '../game/supply-options.js';

export { analyseReplay, type ReplayAnalysis } from '../analysis/analyse-replay.js';
export { createBot, type Bot, type BotOptions } from '../bot/bot.js';
export { renderDiagram, type DiagramOptions } from '../diagram/render-diagram.js';
export { readFumen, readFumenPages } from '../formats/fumen.js';
export { createGame, restoreGame } from '../game/create.js';
export { replayToFumen } from '../game/replay-fumen.js';
export { verifyReplay, type ReplayLimits, type Verification } from '../game/verify.js';
export type { MatchOptions } from '../match/match-options.js';
export { createMatch, type Match, type MatchOverDetail } from '../match/match.js';
export { verifyMatch, type MatchVerification } from '../match/verify-match.js';
export { findPlacements, type PiecePlacement } from '../position/placements.js';
export type { Solution } from '../solver/search.js';
export { solve, type SolveLimits } from '../solver/solve.js';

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

supplyOptions();
