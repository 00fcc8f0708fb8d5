import { isRecord, quote, refuse } from '../formats/values.js';
import type { Game } from './game.js';
import type { RecordedGame } from './recorded-game.js';

/** For functions that take a page's `Game`. It may come from the element's script, which has its own copy of the class. */
export function requireRecorded(game: Game): RecordedGame {
  return isRecord(game) && 'state' in game && 'logSize' in game
    ? (game as unknown as RecordedGame)
    : refuse(`Bad game ${quote(game)}: expected one from createGame or restoreGame.`);
}
