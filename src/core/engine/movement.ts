// Where a piece can go. Nothing here knows about time, so the bot plans with the code that the game runs.
import type { Board, Stack } from './board.js';
import type { Cell, Piece, Shape } from './piece.js';

export type Spin = 'none' | 'mini' | 'full';
/** Clockwise quarter turns. */
export type Turn = 1 | 2 | 3;
export type Direction = -1 | 1;

/** A piece at a position. `x` and `y` locate the bottom left corner of its box. */
export interface Placement {
  readonly piece: Piece;
  readonly rotation: number;
  readonly x: number;
  readonly y: number;
  /** What a lock right here would count as. Any shift or fall cancels it. */
  readonly spin: Spin;
}

export interface RotationSystem {
  /** The offsets to try, in order. */
  kicks(piece: Piece, from: number, turn: Turn): readonly Cell[];
  /** Judges a turn that ended at `placement` by the offset with index `kick`. Without it, no turn is a spin. */
  spin?(board: Stack, placement: Placement, turn: Turn, kick: number): Spin;
}

export function shapeOf({ piece, rotation }: Placement): Shape {
  return piece.shapes[rotation];
}

export function cellsOf(placement: Placement): [x: number, y: number][] {
  // Every snapshot and every lock event calls this, and indexing is quicker than destructuring.
  return shapeOf(placement).cells.map((cell) => [placement.x + cell[0], placement.y + cell[1]]);
}

export function bottomOf(placement: Placement): number {
  return placement.y + shapeOf(placement).bottom;
}

export function topOf(placement: Placement): number {
  return placement.y + shapeOf(placement).top;
}

export function fits(board: Board, placement: Placement, dx: number = 0, dy: number = 0): boolean {
  return board.fits(shapeOf(placement), placement.x + dx, placement.y + dy);
}

export function moved({ piece, rotation, x, y }: Placement, dx: number, dy: number): Placement {
  return { piece, rotation, x: x + dx, y: y + dy, spin: 'none' };
}

/** Falls as far as it can, `limit` rows at most. A fall of no rows gives back the same placement. */
export function dropped(board: Board, placement: Placement, limit: number = Infinity): Placement {
  const { x, y } = placement;
  const shape = shapeOf(placement);
  let rows = Math.max(0, y + shape.bottom - board.height);
  if (rows > limit) rows = limit;
  while (rows < limit && board.fits(shape, x, y - rows - 1)) rows++;
  return rows ? moved(placement, 0, -rows) : placement;
}

/** `null` when the turn fits nowhere. */
export function turned(board: Board, from: Placement, turn: Turn, system: RotationSystem): Placement | null {
  const { piece } = from;
  if (piece.shapes.length === 1) return null;
  const rotation = (from.rotation + turn) % 4;
  const kicks = system.kicks(piece, from.rotation, turn);
  for (let kick = 0; kick < kicks.length; kick++) {
    const x = from.x + kicks[kick][0];
    const y = from.y + kicks[kick][1];
    if (board.fits(piece.shapes[rotation], x, y)) {
      const placement = { piece, rotation, x, y, spin: 'none' as Spin };
      placement.spin = system.spin?.(board, placement, turn, kick) ?? 'none';
      return placement;
    }
  }
  return null;
}
