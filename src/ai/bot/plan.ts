import type { Action } from '../../core/engine/actions.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { searchPositionOf } from '../../core/position/search-position.js';
import { lockingTaps, tapsOf } from '../../core/position/routes.js';
import { choose } from './search.js';

/** The taps that place and lock the piece in play, which must be steerable. It does not change the game. */
export function planPiece(game: RecordedGame): Action[] {
  const position = searchPositionOf(game.state);
  const { swaps, route } = choose(position);
  const swap: Action[] = swaps ? ['hold'] : [];
  return [...swap, ...tapsOf(route), ...lockingTaps(position.physics.rules)];
}
