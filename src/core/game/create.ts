import { findRuleSet } from '../rules/rule-sets.js';
import { requireOptions } from './catalog.js';
import type { Game } from './game.js';
import type { GameOptions } from './options.js';
import { RecordedGame } from './recorded-game.js';
import { restoreRecordedGame } from './restore.js';

/** Begins a game, with the first piece in play. A bad option throws an error that names it. */
export function createGame(options: GameOptions = {}): Game {
  const resolved = requireOptions(options);
  return new RecordedGame(resolved, findRuleSet(resolved.rules));
}

/**
 * Rebuilds the game that wrote `replay`, with any buttons that were held. Bad text throws an error that names the
 * cause.
 */
export function restoreGame(replay: string): Game {
  return restoreRecordedGame(replay);
}
