import type { RecordedGame } from './recorded-game.js';

/** The time of games that are played together. One that has ended stays behind. */
export function latestTime(games: readonly RecordedGame[]): number {
  return Math.max(...games.map(({ time }) => time));
}
