// Where a T could spin, now or after more building.
import { countBits, lowestBit, type Rows } from '../../core/position/masks.js';
import { PIECE_CELLS } from './rows.js';

/**
 * A pattern three cells wide: for each row from the bottom up, the cells that must be filled and those that must be
 * empty.
 */
interface Slot {
  readonly filled: Rows;
  readonly empty: Rows;
}

const SLOT_HEIGHT = 6;
const MAX_ROWS = 64;
// The cost of each obstacle to building a slot, on a scale where a gap in one of its rows costs 1.
const COVERED_GAP = 2;
const SHUT_GAP = 10;
const MISSING_CORNER = 4;
const OPEN_GAP_BELOW = 0.25;
/** More than any slot costs. */
const NO_SLOT = 200;

/** The slot in `picture`, which runs from the bottom up, and its mirror image. */
function slotsOf(picture: string): Slot[] {
  const rows = picture.split('/').map((row) => [...row]);
  return [rows, rows.map((row) => [...row].reverse())].map((slot) => {
    const masksOf = (kind: string): Rows =>
      slot.map((cells) => cells.reduce((mask, cell) => mask * 2 + Number(cell === kind), 0));
    return { filled: masksOf('X'), empty: masksOf('.') };
  });
}

const FLAT_SLOTS = slotsOf('X.X/.../X../?..');
const UPRIGHT_SLOTS = slotsOf('.X?/..X/.X?/.../X../?..');

/** Whether a T has room anywhere between three filled corners. Without that, no turn is a spin. */
export function hasCorners(stack: Rows, columns: number): boolean {
  const walls = 1 | (2 << columns);
  let below = -1;
  let row = (stack[0] << 1) | walls;
  for (let y = 1; y <= stack.length + 1; y++) {
    const above = (y < stack.length ? stack[y] << 1 : 0) | walls;
    const corners = threeOf(below << 1, below >> 1, above << 1, above >> 1);
    if (corners & ~row & threeOf(~below, ~above, ~row << 1, ~row >> 1) & ((2 << columns) - 1)) return true;
    below = row;
    row = above;
  }
  return false;
}

function threeOf(a: number, b: number, c: number, d: number): number {
  return (a & b & (c | d)) | (c & d & (a | b));
}

/** For each row of the stack that is being judged: its cells, its covered gaps, and those of them that are shut in. */
const [filled, covered, shut] = [0, 1, 2].map(() => new Int32Array(MAX_ROWS));

function costOfGaps(y: number, cells: number): number {
  return COVERED_GAP * countBits(covered[y] & cells) + SHUT_GAP * countBits(shut[y] & cells);
}

/**
 * About how many cells the nearest usual slot for a spin of `lines` rows still lacks, from row `lowest` up. It is only an
 * estimate, so it must not be used to rule a position out.
 */
export function cellsToSlot(stack: Rows, lines: number, columns: number, lowest: number): number {
  const fullRow = (1 << columns) - 1;
  for (let y = stack.length + SLOT_HEIGHT, roof = 0; y >= 0; y--) {
    const row = (filled[y] = y < stack.length ? stack[y] : 0);
    const open = ~(roof | row) & fullRow;
    covered[y] = roof & ~row;
    // A piece can slide under a roof by a cell or two.
    const near = covered[y] & ((open << 1) | (open >> 1));
    shut[y] = covered[y] & ~(near | (near << 1) | (near >> 1));
    roof |= row;
  }
  let best = NO_SLOT;
  let below = 0;
  for (let bottom = 0; bottom <= stack.length; bottom++) {
    // What does not depend on the column: the rows that have to be filled, and the gaps that they have to bridge.
    let rows = below - PIECE_CELLS;
    for (let y = bottom; y < bottom + lines; y++) rows += columns - countBits(filled[y]) + costOfGaps(y, fullRow);
    below += countBits(~(filled[bottom] | covered[bottom]) & fullRow) * OPEN_GAP_BELOW;
    // The T's own cells may be among those gaps.
    if (bottom < lowest || rows - (lines > 2 ? PIECE_CELLS * SHUT_GAP : 2 * COVERED_GAP) >= best) continue;
    for (const slot of lines > 2 ? UPRIGHT_SLOTS : FLAT_SLOTS) {
      let places = fullRow >> 2;
      for (let y = 0; y < slot.empty.length; y++) {
        const row = filled[bottom + y];
        const empty = slot.empty[y];
        places &= ~((empty & 1 ? row : 0) | (empty & 2 ? row >> 1 : 0) | (empty & 4 ? row >> 2 : 0));
      }
      for (; places; places &= places - 1) {
        const x = lowestBit(places);
        const top = slot.empty.length - 1;
        let cost = rows + ((slot.empty[top] << x) & covered[bottom + top] ? SHUT_GAP : 0);
        for (let y = 0; y <= top; y++) {
          if (y < lines) cost -= costOfGaps(bottom + y, slot.empty[y] << x);
          else if (slot.filled[y]) cost += MISSING_CORNER * countBits((slot.filled[y] << x) & ~filled[bottom + y]);
        }
        best = Math.min(best, cost);
      }
    }
  }
  return best;
}
