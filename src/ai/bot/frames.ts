import type { RecordedGame } from '../../core/game/recorded-game.js';
import { planPiece } from './plan.js';

/**
 * Plays the piece in play where buttons act only in frames: each tap gets a frame of its own, and soft drop has to be
 * held. It yields the milliseconds that the caller must let pass, which are at least `tapTime` after a tap.
 */
export function* playByFrames(game: RecordedGame, tapTime: number): Generator<number, void> {
  const { falling } = game.state;
  for (const action of planPiece(game).filter((tap) => !tap.endsWith('drop'))) {
    game.tap(action);
    yield Math.max(tapTime, game.idleTime);
    if (game.state.falling !== falling) return;
  }
  game.press('soft-drop');
  while (game.state.falling === falling) yield game.idleTime;
  game.release('soft-drop');
}
