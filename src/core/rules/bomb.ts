import { shapeFromCells, turningPiece, type Cell, type Piece } from '../engine/piece.js';
import type { Random } from '../engine/random.js';
import type { TimedRuleSet } from '../engine/timed-game.js';
import { sticksOutWithoutClearing } from './parts/clears.js';
import { uniform } from './parts/randomizers.js';
import { spawnAboveWell } from './parts/spawns.js';
import { standard } from './standard.js';

const BOMB: Piece = { type: 'B', shapes: [shapeFromCells([[0, 0]])] };
const BLAST_OFFSETS = [-2, -1, 0, 1, 2];
const ODD_BOX = 4;

function makeOddPiece(random: Random): Piece {
  const cells: Cell[] = [];
  for (let y = 0; y < ODD_BOX; y++) {
    for (let x = 0; x < ODD_BOX; x++) if (random(2)) cells.push([x, y]);
  }
  if (cells.length === 0) return makeOddPiece(random);

  // It turns about its own centre, so it moves to the middle of the smallest square that holds it.
  const { left, right, bottom, top } = shapeFromCells(cells);
  const span = Math.max(right - left, top - bottom);
  const dx = Math.floor((span - left - right) / 2);
  const dy = Math.floor((span - bottom - top) / 2);
  const centred = cells.map(([x, y]): Cell => [x + dx, y + dy]);
  return turningPiece('R', centred, span + 1);
}

/** An 8-bit game with bombs, which blast five rows, and odd pieces of any shape. */
export const bomb: TimedRuleSet = {
  ...standard,
  pieceTypes: `${standard.pieceTypes}BR`,
  previews: 2,
  handling: { ...standard.handling, softDrop: 3 },
  presentation: { ...standard.presentation, music: true },

  draw(random, _memory, level) {
    const isSpecial = random(100) < 5 * (level - 2);
    if (!isSpecial) return uniform(random);
    return random(2) ? 'B' : 'R';
  },
  makePiece(type, random) {
    if (type === 'B') return BOMB;
    return type === 'R' ? makeOddPiece(random) : standard.makePiece(type, random);
  },
  spawn: spawnAboveWell,
  gravity: (level) => 1000 / (Math.floor(1.25 * level) + 2),
  lock(board, placement) {
    if (placement.piece !== BOMB) return standard.lock(board, placement);
    // A blast clears no row above the well. A bomb that locks there is not placed, or it would stay on the board.
    if (placement.y < board.rows) standard.lock(board, placement);
    return BLAST_OFFSETS.map((offset) => placement.y + offset).filter((y) => y >= 0 && y < board.rows);
  },
  // From the top down, so that the rows still to leave keep their places.
  clearSteps: (rows, piece) =>
    rows.map((_, gone) => {
      const remaining = rows.slice(0, rows.length - gone);
      const effect = piece === BOMB ? 'blast' : undefined;
      return { rows: remaining, duration: 400, repaint: 'X', effect, remove: remaining.slice(-1) };
    }),
  locksOut: sticksOutWithoutClearing,
  points: ({ rows }, level) => rows.length * (Math.floor(level / 2) + 1),
};
