import { isRecord, quote, refuse } from '../formats/values.js';
import type { Game } from './game.js';
import { RecordedGame } from './recorded-game.js';
import { restoreRecordedGame } from './restore.js';

/**
 * Returns a caller's game with its insides, or throws if it is no game. A page's bot gets its game from the element's
 * script, where the minifier has renamed those insides. So for a game of another script, this returns a copy.
 */
export function requireRecorded(game: Game): RecordedGame {
  if (game instanceof RecordedGame) return game;
  const isGame = isRecord(game) && typeof game.getReplay === 'function' && typeof game.clone === 'function';
  return isGame
    ? restoreRecordedGame(game.getReplay())
    : refuse(`Bad game ${quote(game)}: expected one from createGame or restoreGame.`);
}
