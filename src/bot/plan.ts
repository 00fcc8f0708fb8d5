import type { Action } from '../engine/actions.js';
import type { RecordedGame } from '../game/recorded-game.js';
import { tapsOf } from './routes.js';
import { choose } from './search.js';
import { viewOf } from './view.js';

/** The taps that place and lock the piece in play, which must be steerable. It does not change the game. */
export function planPiece(game: RecordedGame): Action[] {
  const view = viewOf(game.state);
  const { option, landing } = choose(view);
  const swap: Action[] = option.swaps ? ['hold'] : [];
  const hasHardDrop = view.physics.rules.actions.includes('hard-drop');
  // Without a hard drop, a step down that fails locks the piece.
  const lock: Action[] = hasHardDrop ? ['hard-drop'] : ['sonic-drop', 'soft-drop'];
  return [...swap, ...tapsOf(landing.route), ...lock];
}
