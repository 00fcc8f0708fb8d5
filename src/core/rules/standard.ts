import { ACTIONS } from '../engine/actions.js';
import { DeadlineGame } from '../engine/deadline-game.js';
import { bottomOf, shapeOf } from '../engine/movement.js';
import { range } from '../engine/range.js';
import type { TimedRuleSet } from '../engine/timed-game.js';
import { lookUp, power } from '../engine/tables.js';
import { bagOfSeven } from './parts/randomizers.js';
import { superRotation } from './parts/rotation-systems.js';
import { spawnInView } from './parts/spawns.js';
import { makeTetromino, TETROMINO_TYPES } from './parts/tetrominoes.js';

/** The milliseconds for one row, by level from 1. The table ends where it reaches the minimum of 1 ms. */
const GRAVITY = range(43).map((index) => Math.max(1, 800 * power(0.85, index)));
const POINTS_BY_ROWS = [0, 100, 300, 500, 800];

/** Modern movement with plain scoring. The other rule sets say how they differ from it. */
export const standard: TimedRuleSet = {
  timing: DeadlineGame,
  startLevels: [1, 30],
  fixedOptions: [],
  pieceTypes: TETROMINO_TYPES.join(''),
  actions: ACTIONS.filter((action) => action !== 'rotate-180'),
  previews: 3,
  handling: { das: 170, arr: 45, dcd: 0, softDrop: 20 },
  rotation: superRotation,
  steersAboveWell: true,
  dropPoints: { soft: 0, hard: 0 },
  presentation: {
    ghost: true,
    scored: true,
    levelName: 'level',
    bonuses: false,
    walls: false,
    headroom: 0,
    music: false,
    droughts: false,
  },

  draw: bagOfSeven,
  makePiece: makeTetromino,
  spawn: spawnInView,
  gravity: (level) => lookUp(GRAVITY, level - 1),
  softDrop: (gravity, factor) => gravity / factor,
  lockDelay: () => 500,
  lock(board, placement) {
    board.place(shapeOf(placement), placement.x, placement.y, placement.piece.type);
    return board.fullRows();
  },
  clearSteps: (rows) => [{ rows, duration: 280, effect: 'collapse', remove: rows }],
  locksOut: (placement, _clear, well) => bottomOf(placement) >= well.rows,
  points: ({ rows }, level) => POINTS_BY_ROWS[rows.length] * level,
  level: (startLevel, lines) => startLevel + lines / 10,
};
