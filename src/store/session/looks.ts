import type { RecordedGame } from '../../core/game/recorded-game.js';

/** Milliseconds of play from one look to the next. */
const INTERVAL = 10_000;

const nextLooks = new WeakMap<RecordedGame, number>();

/**
 * Gives whether the countdown after a pause may show the pieces, and counts that as a look. The clock stands still
 * meanwhile, so a player who could look at will would plan every piece for free.
 */
export function takeLook(game: RecordedGame): boolean {
  const isDue = game.state.time >= (nextLooks.get(game) ?? 0);
  if (isDue) nextLooks.set(game, game.state.time + INTERVAL);
  return isDue;
}
