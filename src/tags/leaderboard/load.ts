// Defines the leaderboard. The loader fetches this, and the entry `/leaderboard` is this.
import { definePlain } from '../../ui/plain/element.js';
import { TetrisLeaderboard } from './tetris-leaderboard.js';

definePlain('tetris-leaderboard', TetrisLeaderboard);
