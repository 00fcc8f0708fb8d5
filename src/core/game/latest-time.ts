import type { RecordedGame } from './recorded-game.js';

/** The shared time of games that are played together. It is the highest, because a game's clock stops when it ends. */
export function latestTime(games: readonly RecordedGame[]): number {
  return Math.max(...games.map(({ time }) => time));
}
