import { FrameGame } from '../engine/frame-game.js';
import { FRAME_TIME } from '../engine/frames.js';
import { shapeFromCells, turningPiece, type Cell, type Piece, type PieceType } from '../engine/piece.js';
import type { TimedRuleSet } from '../engine/timed-game.js';
import { lookUp } from '../engine/tables.js';
import { rotationWithoutKicks } from './parts/rotation-systems.js';
import { levelColors } from './parts/level-colors.js';
import { standard } from './standard.js';

/** The frames that a piece takes to fall one row, by level from 0. */
const FALL_FRAMES = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, ...Array<number>(10).fill(2), 1];
const POINTS_BY_ROWS = [0, 40, 100, 300, 1200];
const DEAL_ORDER: readonly PieceType[] = ['T', 'J', 'Z', 'O', 'S', 'L', 'I'];
/** The console's own numbers for those pieces. It adds them to its second draw, which makes that uneven. */
const DEAL_IDS = [2, 7, 8, 10, 11, 14, 18];

/** Makes a piece that has only two positions. */
function flipping(type: PieceType, flat: readonly Cell[], upright: readonly Cell[]): Piece {
  return { type, shapes: [flat, upright, flat, upright].map(shapeFromCells) };
}

// The cells count from the pivot, which is a box of one cell.
// prettier-ignore
const SQUARE: readonly Cell[] = [[-1, 0], [0, 0], [-1, -1], [0, -1]];
// prettier-ignore
const PIECES: readonly Piece[] = [
  turningPiece('T', [[-1, 0], [0, 0], [1, 0], [0, -1]], 1),
  turningPiece('J', [[-1, 0], [0, 0], [1, 0], [1, -1]], 1),
  turningPiece('L', [[-1, 0], [0, 0], [1, 0], [-1, -1]], 1),
  flipping('S', [[0, 0], [1, 0], [-1, -1], [0, -1]], [[0, 1], [0, 0], [1, 0], [1, -1]]),
  flipping('Z', [[-1, 0], [0, 0], [0, -1], [1, -1]], [[1, 1], [0, 0], [1, 0], [0, -1]]),
  flipping('I', [[-2, 0], [-1, 0], [0, 0], [1, 0]], [[0, 2], [0, 1], [0, 0], [0, -1]]),
  flipping('O', SQUARE, SQUARE),
];

/** The console compares the level with the tens of lines as if their digits were hexadecimal. */
function linesToFirstRise(startLevel: number): number {
  let tens = 1;
  while (startLevel >= tens + 6 * Math.floor(tens / 10)) tens++;
  return 10 * tens;
}

/** The NES game. */
export const classic: TimedRuleSet = {
  ...standard,
  timing: FrameGame,
  startLevels: [0, 29],
  fixedOptions: ['handling', 'gravity', 'columns', 'rows'],
  actions: ['left', 'right', 'soft-drop', 'rotate-cw', 'rotate-ccw'],
  previews: 1,
  // Only `zen` and `puzzle` use this, because they do not count frames. It is the NES's timing, rounded to milliseconds.
  handling: { das: 266, arr: 100, dcd: 0, softDrop: 20 },
  rotation: rotationWithoutKicks,
  dropPoints: { soft: 1, hard: 0 },
  presentation: { ...standard.presentation, ghost: false, levelColors, droughts: true },

  draw(random, memory) {
    const [last] = memory.pieces;
    let type = DEAL_ORDER[random(8)];
    if (!type || type === last) type = DEAL_ORDER[(random(8) + (DEAL_IDS[DEAL_ORDER.indexOf(last)] ?? 0)) % 7];
    return (memory.pieces[0] = type);
  },
  makePiece: (type) => PIECES.find((piece) => piece.type === type)!,
  spawn: (piece) => ({ piece, rotation: 0, x: 5, y: 19, spin: 'none' }),
  gravity: (level) => lookUp(FALL_FRAMES, level) * FRAME_TIME,
  lockDelay: () => null,
  clearSteps: (rows) => [{ rows, duration: 300, effect: 'wipe', remove: rows }],
  locksOut: () => false,
  points: ({ rows }, _level, levelAfter) => POINTS_BY_ROWS[rows.length] * (levelAfter + 1),
  level(startLevel, lines) {
    const first = linesToFirstRise(startLevel);
    return startLevel + (lines < first ? lines / first : 1 + (lines - first) / 10);
  },
};
