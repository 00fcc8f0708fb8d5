// The elements that the builder can embed.
export const GAME = 'tetris-game';
export const MATCH = 'tetris-versus';
export const DIAGRAM = 'tetris-diagram';
/** It comes with a game. */
export const LEADERBOARD = 'tetris-leaderboard';
