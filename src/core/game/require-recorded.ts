import { isRecord, quote, refuse } from '../formats/values.js';
import type { Game } from './game.js';
import type { RecordedGame } from './recorded-game.js';

/** Checks a caller's `Game`. `instanceof` would not do, since the element's script has its own copy of the class. */
export function requireRecorded(game: Game): RecordedGame {
  return isRecord(game) && 'state' in game && 'logSize' in game
    ? (game as unknown as RecordedGame)
    : refuse(`Bad game ${quote(game)}: expected one from createGame or restoreGame.`);
}
