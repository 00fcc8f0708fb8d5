import type { RecordedGame } from '../../core/game/recorded-game.js';

/** The milliseconds of play that must pass before a countdown shows the pieces again. */
const INTERVAL = 10_000;

const nextLooks = new WeakMap<RecordedGame, number>();

/**
 * Returns whether the countdown after a pause may show the pieces, and if so starts the interval again. The clock
 * stands still in a countdown, so without a limit a player could pause to plan every piece.
 */
export function takeLook(game: RecordedGame): boolean {
  const isDue = game.state.time >= (nextLooks.get(game) ?? 0);
  if (isDue) nextLooks.set(game, game.state.time + INTERVAL);
  return isDue;
}
