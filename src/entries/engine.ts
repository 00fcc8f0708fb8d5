export { analyseReplay, type ReplayAnalysis } from '../ai/analysis/analyse-replay.js';
export { createBot, type Bot, type BotOptions } from '../ai/bot/bot.js';
export { renderDiagram, type DiagramOptions } from '../tags/diagram/picture/render-diagram.js';
export { readFumen, readFumenPages } from '../core/formats/fumen.js';
export { createGame, restoreGame } from '../core/game/create.js';
export { replayToFumen } from '../core/game/replay-fumen.js';
export { verifyReplay, type ReplayLimits, type Verification } from '../core/game/verify.js';
export type { MatchOptions } from '../core/round/round-options.js';
export { createMatch, type Match, type MatchOverDetail } from '../core/round/round.js';
export { verifyMatch, type MatchVerification } from '../core/round/verify-round.js';
export { findPlacements, type PiecePlacement } from '../core/position/placements.js';
export type { Solution } from '../ai/solver/search.js';
export { solve, type SolveLimits } from '../ai/solver/solve.js';

export type { FumenPage, FumenSetup } from '../core/formats/fumen-setup.js';
export type { GameEvents } from '../core/game/events.js';
export type { Game } from '../core/game/game.js';
export type { GameOptions } from '../core/game/options.js';
export type * from './types.js';
