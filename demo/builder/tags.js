// The elements that the builder can embed.
export const GAME = 'tetris-game';
export const MATCH = 'tetris-versus';
/** It comes with a game. */
export const LEADERBOARD = 'tetris-leaderboard';
