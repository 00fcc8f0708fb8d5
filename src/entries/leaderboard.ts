import '../tags/leaderboard/load.js';

export { TetrisLeaderboard, type TetrisLeaderboardEventMap } from '../tags/leaderboard/tetris-leaderboard.js';
export type { LeaderboardMessages } from '../tags/leaderboard/texts.js';
