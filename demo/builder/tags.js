// The elements that the builder can embed.
export const GAME = 'tetris-game';
export const MATCH = 'tetris-versus';
