import { requireRecorded } from '../game/create.js';
import type { Game } from '../game/game.js';
import type { RecordedGame } from '../game/recorded-game.js';
import { positionOf } from '../position/position.js';
import { planPiece } from './plan.js';

/** Milliseconds between tries at a hard drop that the game ignored. */
const RETRY_DELAY = 50;

/** A player that sees what a person sees and presses the same buttons. */
export interface Bot {
  /**
   * Locks one piece, then lets any cleared rows leave so that the next is in play. It releases any held button and marks
   * the game as `assisted`. On a game that is over it does nothing.
   */
  playPiece(): void;
}

/** `game` comes from `createGame` or `restoreGame`. Anything else throws. */
export function createBot(game: Game): Bot {
  const recorded = requireRecorded(game);
  return { playPiece: () => playPiece(recorded) };
}

function playPiece(game: RecordedGame): void {
  const { state } = game;
  if (state.endReason) return;
  const { pieces } = state.scorer;
  // Any step may end the turn: the piece can lock by itself, and a listener can stop the game or undo.
  const isTurnOver = (): boolean => game.state !== state || state.endReason !== null || state.scorer.pieces !== pieces;

  game.assisted = true;
  game.releaseAll();
  // Gravity brings the piece into view. A soft drop would be quicker, but an infinite one goes to the floor.
  while (!isTurnOver() && !state.falling?.isSteerable) game.advance(game.idleTime);
  if (!isTurnOver() && needsBlindSwap(game)) game.tap('hold');
  if (!isTurnOver()) {
    for (const action of planPiece(game)) if (!isTurnOver()) game.tap(action);
  }
  // A hard drop is ignored just after an automatic lock. The piece waits that out where it was meant to land.
  while (!isTurnOver()) {
    game.tap('sonic-drop');
    if (!isTurnOver()) game.advance(Math.min(RETRY_DELAY, game.idleTime));
    if (!isTurnOver()) game.tap('hard-drop');
  }
  game.finishClearing();
}

/** A plan swaps only for a piece that it can see, so without previews an empty hold would stay empty for good. */
function needsBlindSwap(game: RecordedGame): boolean {
  const { canSwap, held, previews } = positionOf(game.state);
  return canSwap && !held && previews.length === 0;
}
