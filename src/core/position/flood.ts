// Finds where a piece can lock, as `RouteFinder` does but without the routes, for every column at once. A position is
// the row of the piece's lowest cells, and a bit for its leftmost column. It takes no account of gravity.
import type { Stack, WellSize } from '../engine/board.js';
import { bottomOf, shapeOf, type Placement, type Turn } from '../engine/movement.js';
import type { Cell, Piece } from '../engine/piece.js';
import type { Physics } from './search-position.js';
import { outlinesOf, turnsOf } from './routes.js';

/** A turn takes the lowest cell of a piece down by this many rows at most, and up by no more. */
const REACH = 4;
/** A new piece's lowest cell is at most this far below the top of the well, whichever way it is turned. */
const SPAWN_DEPTH = 4;
const MAX_ROWS = 64;

/** Each is a mask of positions, at `row * 4 + rotation`. One search at a time uses them. */
const free = new Int32Array(MAX_ROWS * 4);
const reached = new Int32Array(MAX_ROWS * 4);
const turnedFrom = new Int32Array(MAX_ROWS * 4);
const spun = new Int32Array(MAX_ROWS * 4);

interface Turning {
  readonly turn: Turn;
  readonly to: number;
  /** In positions, not in boxes. */
  readonly kicks: readonly Cell[];
}

export interface Lock {
  readonly rotation: number;
  readonly left: number;
  readonly bottom: number;
  readonly isFullSpin: boolean;
}

function shift(mask: number, by: number): number {
  return by < 0 ? mask >> -by : mask << by;
}

/** The search for one kind of tetromino. */
export class Flood {
  readonly piece: Piece;

  readonly #physics: Physics;
  readonly #well: WellSize;
  readonly #outlines: number[];
  /** For each rotation, the `x` and `y` of each cell in turn, from its position. */
  readonly #cells: number[][];
  readonly #withinWalls: number[];
  readonly #turnings: Turning[][];
  /** The highest row of the present search. */
  #top = 0;

  constructor(piece: Piece, physics: Physics, well: WellSize) {
    const { shapes } = piece;
    this.piece = piece;
    this.#physics = physics;
    this.#well = well;
    this.#outlines = outlinesOf(piece);
    this.#cells = shapes.map(({ cells, left, bottom }) => cells.flatMap(([x, y]) => [x - left, y - bottom]));
    this.#withinWalls = shapes.map(({ left, right }) => (1 << (well.columns - (right - left))) - 1);
    this.#turnings = shapes.map((shape, from) =>
      turnsOf(physics.rules).map(([, turn]) => {
        const to = (from + turn) % 4;
        const [dx, dy] = [shapes[to].left - shape.left, shapes[to].bottom - shape.bottom];
        return {
          turn,
          to,
          kicks: physics.rules.rotation.kicks(piece, from, turn).map(([x, y]): Cell => [x + dx, y + dy]),
        };
      }),
    );
  }

  /** Whether a new piece can get to every position above a stack this high, which saves following it down. */
  isRoomy(height: number): boolean {
    return !this.#physics.hasInstantSoftDrop && height + REACH + SPAWN_DEPTH <= this.#well.rows;
  }

  /**
   * The locks that stay below `ceiling`, from the bottom up. Without a `start`, the stack must be roomy. Spins are
   * judged only if `cells` is given.
   */
  locks(stack: readonly number[], start: Placement | null, ceiling: number, cells?: Stack): Lock[] {
    // Mostly a straight drop reaches every place where the piece could rest, and there is nothing to search for.
    if (start || cells || !this.#dropsReachAll(stack, ceiling)) {
      this.#top = Math.max(stack.length, start ? bottomOf(start) : 0) + REACH;
      this.#prepare(stack, start);
      while (this.#sweep(cells));
    }

    const locks: Lock[] = [];
    const { shapes } = this.piece;
    for (let bottom = 0; bottom <= stack.length; bottom++) {
      for (let rotation = 3; rotation >= 0; rotation--) {
        const at = bottom * 4 + rotation;
        const outline = this.#outlines[rotation];
        let resting = reached[at] & (bottom ? ~free[at - 4] : -1);
        if (outline !== rotation) reached[at - rotation + outline] |= resting;
        if (outline !== rotation || bottom + shapes[rotation].rowMasks.length > ceiling) continue;
        for (; resting; resting &= resting - 1) {
          const bit = resting & -resting;
          locks.push({ rotation, left: 31 - Math.clz32(bit), bottom, isFullSpin: (spun[at] & bit) !== 0 });
        }
      }
    }
    return locks;
  }

  /** The positions in row `y` at which the piece has room. */
  #roomAt(stack: readonly number[], y: number, rotation: number): number {
    const cells = this.#cells[rotation];
    let blocked = 0;
    for (let index = 0; index < cells.length; index += 2) {
      const row = y + cells[index + 1];
      if (row < stack.length) blocked |= stack[row] >> cells[index];
    }
    return this.#withinWalls[rotation] & ~blocked;
  }

  #dropsReachAll(stack: readonly number[], ceiling: number): boolean {
    for (let rotation = 0; rotation < 4; rotation++) {
      const isRepeat = this.#outlines[rotation] !== rotation;
      const highest = ceiling - this.piece.shapes[rotation].rowMasks.length;
      let falling = -1;
      let hidden = 0;
      for (let y = stack.length; y >= 0; y--) {
        const at = y * 4 + rotation;
        const room = (free[at] = isRepeat ? 0 : this.#roomAt(stack, y, rotation));
        if (hidden & ~room) return false;
        reached[at] = falling &= room;
        spun[at] = 0;
        hidden = y <= highest ? room & ~falling : 0;
      }
      if (hidden) return false;
    }
    return true;
  }

  #prepare(stack: readonly number[], start: Placement | null): void {
    for (let at = 0; at < (this.#top + 1) * 4; at++) {
      const y = at >> 2;
      free[at] = this.#roomAt(stack, y, at & 3);
      reached[at] = !start && y >= stack.length ? free[at] : 0;
      turnedFrom[at] = spun[at] = 0;
    }
    if (!start) return;
    const at = bottomOf(start) * 4 + start.rotation;
    reached[at] = free[at] & (1 << (start.x + shapeOf(start).left));
    if (start.spin === 'full') spun[at] = reached[at];
  }

  /** Moves everything that has been reached once more, from the top down. Gives whether a turn found something new. */
  #sweep(cells?: Stack): boolean {
    const { hasInstantSoftDrop } = this.#physics;
    let isGrowing = false;
    for (let rotation = 0; rotation < 4; rotation++) {
      let falling = 0;
      for (let at = this.#top * 4 + rotation; at >= 0; at -= 4) {
        const room = free[at];
        falling &= room;
        // An instant soft drop passes the rows on its way with no chance to move.
        let here = reached[at] | (hasInstantSoftDrop && at >= 4 ? falling & ~free[at - 4] : falling);
        for (let before = 0; here !== before; here |= ((here << 1) | (here >> 1)) & room) before = here;
        reached[at] = here;
        falling |= here;
        const fresh = here & ~turnedFrom[at];
        turnedFrom[at] = here;
        if (fresh && this.#turn(fresh, at >> 2, rotation, cells)) isGrowing = true;
      }
    }
    return isGrowing;
  }

  #turn(positions: number, y: number, from: number, cells?: Stack): boolean {
    let isGrowing = false;
    for (const { turn, to, kicks } of this.#turnings[from]) {
      let waiting = positions;
      for (let kick = 0; waiting && kick < kicks.length; kick++) {
        const dx = kicks[kick][0];
        const row = y + kicks[kick][1];
        if (row < 0) continue;
        // Above the search there is only open air, as in its top row.
        const arrived = shift(waiting, dx) & free[Math.min(row, this.#top) * 4 + to];
        waiting &= ~shift(arrived, -dx);
        if (!arrived || row > this.#top) continue;
        const at = row * 4 + to;
        if (arrived & ~reached[at]) isGrowing = true;
        reached[at] |= arrived;
        if (cells) this.#noteSpins(arrived & (row ? ~free[at - 4] : -1), row, to, turn, kick, cells);
      }
    }
    return isGrowing;
  }

  #noteSpins(positions: number, row: number, rotation: number, turn: Turn, kick: number, cells: Stack): void {
    const { piece } = this;
    const { left, bottom } = piece.shapes[rotation];
    for (let rest = positions; rest; rest &= rest - 1) {
      const bit = rest & -rest;
      const placement: Placement = { piece, rotation, x: 31 - Math.clz32(bit) - left, y: row - bottom, spin: 'none' };
      if (this.#physics.rules.rotation.spin?.(cells, placement, turn, kick) === 'full') spun[row * 4 + rotation] |= bit;
    }
  }
}
