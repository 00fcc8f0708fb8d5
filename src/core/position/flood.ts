// Finds where a piece can lock, as `RouteFinder` does but without the routes, for every column at once. A position is
// the row of the piece's lowest cells, and a bit for its leftmost column. It takes no account of gravity.
import type { Stack, WellSize } from '../engine/board.js';
import { bottomOf, shapeOf, type Placement, type Turn } from '../engine/movement.js';
import type { Cell, Piece } from '../engine/piece.js';
import { lowestBit, type Rows } from './masks.js';
import { outlinesOf, turnsOf, type Physics } from './routes.js';

/** A turn takes the lowest cell of a piece down by this many rows at most, and up by no more. */
const REACH = 4;
/** A new piece's lowest cell is at most this far below the top of the well, whichever way it is turned. */
const SPAWN_DEPTH = 4;
const MAX_ROWS = 64;

/** Scratch space that all searches share. Each array has a mask of positions at `row * 4 + rotation`. */
const free = new Int32Array(MAX_ROWS * 4);
const reached = new Int32Array(MAX_ROWS * 4);
const turnedFrom = new Int32Array(MAX_ROWS * 4);
const spun = new Int32Array(MAX_ROWS * 4);

interface Turning {
  readonly turn: Turn;
  readonly to: number;
  /** The kicks as offsets of the piece's lowest row and leftmost column, and not of its box. */
  readonly kicks: readonly Cell[];
}

/** A place where a piece can lock. `left` and `bottom` are the column and the row of its outermost cells. */
export interface Spot {
  readonly rotation: number;
  readonly left: number;
  readonly bottom: number;
  readonly isFullSpin: boolean;
}

export function placementOf(piece: Piece, { rotation, left, bottom }: Omit<Spot, 'isFullSpin'>): Placement {
  const shape = piece.shapes[rotation];
  return { piece, rotation, x: left - shape.left, y: bottom - shape.bottom, spin: 'none' };
}

/** Returns a function that has one `Flood` for each piece, and makes it when it is first asked for. */
export function floodsFor(physics: Physics, well: WellSize): (piece: Piece) => Flood {
  const floods = new Map<Piece, Flood>();
  return (piece) => {
    if (!floods.has(piece)) floods.set(piece, new Flood(piece, physics, well));
    return floods.get(piece)!;
  };
}

function stackOf(rows: Rows, columns: number): Stack {
  return { isFilled: (x, y) => x < 0 || x >= columns || y < 0 || (y < rows.length && (rows[y] & (1 << x)) !== 0) };
}

function shift(mask: number, by: number): number {
  return by < 0 ? mask >> -by : mask << by;
}

/** A flood fill over the positions of one kind of tetromino. */
export class Flood {
  readonly piece: Piece;

  readonly #physics: Physics;
  readonly #well: WellSize;
  readonly #outlines: number[];
  /** For each rotation, the cells' offsets from the position, as a flat list of `x, y, x, y…`. */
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

  /** Whether the piece has room at `placement`, which must not reach below the floor. */
  fits(stack: Rows, placement: Placement): boolean {
    const room = this.#roomAt(stack, bottomOf(placement), placement.rotation);
    return (room & (1 << (placement.x + shapeOf(placement).left))) !== 0;
  }

  /**
   * The spots whose cells are all below the row `ceiling`, from the bottom up. Without a `start`, the piece may begin
   * anywhere above the stack: see `isRoomy`.
   */
  spots(stack: Rows, start: Placement | null, ceiling: number, judgesSpins?: boolean): Spot[] {
    const cells = judgesSpins ? stackOf(stack, this.#well.columns) : undefined;
    // Mostly a straight drop reaches every place where the piece could rest, and there is nothing to search for.
    if (start || cells || !this.#dropsReachAll(stack, ceiling)) {
      this.#top = Math.max(stack.length, start ? bottomOf(start) : 0) + REACH;
      this.#prepare(stack, start);
      while (this.#sweep(cells));
    }

    const spots: Spot[] = [];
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
          spots.push({ rotation, left: lowestBit(bit), bottom, isFullSpin: (spun[at] & bit) !== 0 });
        }
      }
    }
    return spots;
  }

  /** The positions in row `y` at which the piece has room. */
  #roomAt(stack: Rows, y: number, rotation: number): number {
    const cells = this.#cells[rotation];
    let blocked = 0;
    for (let index = 0; index < cells.length; index += 2) {
      const row = y + cells[index + 1];
      if (row < stack.length) blocked |= stack[row] >> cells[index];
    }
    return this.#withinWalls[rotation] & ~blocked;
  }

  #dropsReachAll(stack: Rows, ceiling: number): boolean {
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

  #prepare(stack: Rows, start: Placement | null): void {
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

  /** Moves everything that has been reached once more, from the top down. Returns whether a turn found something new. */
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
    for (let rest = positions; rest; rest &= rest - 1) {
      const bit = rest & -rest;
      const placement = placementOf(this.piece, { rotation, left: lowestBit(bit), bottom: row });
      if (this.#physics.rules.rotation.spin?.(cells, placement, turn, kick) === 'full') spun[row * 4 + rotation] |= bit;
    }
  }
}
