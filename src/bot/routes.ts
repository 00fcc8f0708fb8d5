// Where a piece can come to rest, and the taps that take it there.
import type { Action } from '../engine/actions.js';
import type { Board } from '../engine/board.js';
import { bottomOf, dropped, fits, moved, shapeOf, topOf, turned } from '../engine/movement.js';
import type { Placement, Turn } from '../engine/movement.js';
import type { Piece, Shape } from '../engine/piece.js';
import type { RuleSet } from '../engine/rule-set.js';

/** What decides how a piece moves. Taps take no time, so gravity matters only when it is instant. */
export interface Physics {
  readonly rules: RuleSet;
  readonly isInstant: boolean;
}

/** A chain of taps, linked from the last to the first. */
interface Route {
  readonly placement: Placement;
  readonly last: { readonly tap: Action; readonly from: Route } | null;
}

/** `placement` is where the piece rests when it is dropped at the end of `route`. */
export interface Landing {
  readonly placement: Placement;
  readonly route: Route;
}

const TURNS: readonly (readonly [Action, Turn])[] = [
  ['rotate-cw', 1],
  ['rotate-ccw', 3],
  ['rotate-180', 2],
];

/** Where a new piece first answers to the buttons, or `null` if the stack stops it before that. */
export function entryOf(board: Board, piece: Piece, { rules, isInstant }: Physics): Placement | null {
  const spawn = rules.spawn(piece, board);
  if (!fits(board, spawn)) return null;
  const rowsUntilSteerable = rules.steersAboveWell ? 0 : Math.max(0, topOf(spawn) - (board.rows - 1));
  const entry = dropped(board, spawn, isInstant ? Infinity : rowsUntilSteerable);
  return spawn.y - entry.y >= rowsUntilSteerable ? entry : null;
}

export function tapsOf({ last }: Route): Action[] {
  return last ? [...tapsOf(last.from), last.tap] : [];
}

/** A breadth-first search, so each landing comes with the fewest taps, and with its turns before its shifts. */
export class RouteFinder {
  readonly #board: Board;
  readonly #physics: Physics;
  readonly #turns: typeof TURNS;
  /** For each rotation, the first one with the same outline. Both fill the same cells, so one landing will do. */
  readonly #outlines: readonly number[];
  readonly #queue: Route[] = [];
  readonly #visited = new Set<number>();
  readonly #landings = new Map<number, Landing>();

  constructor(board: Board, start: Placement, physics: Physics) {
    const { shapes } = start.piece;
    this.#board = board;
    this.#physics = physics;
    this.#turns = TURNS.filter(([action]) => physics.rules.actions.includes(action));
    this.#outlines = shapes.map((shape) => shapes.findIndex((other) => haveSameOutline(shape, other)));
    this.#visited.add(keyOf(start.rotation, start.x, start.y));
    this.#queue.push({ placement: start, last: null });
  }

  /** The landings that need only turns, shifts and one drop. */
  directLandings(): Landing[] {
    for (const route of this.#queue) this.#explore(route);
    this.#queue.length = 0;
    return [...this.#landings.values()];
  }

  /** Also those that need a slide or a turn on the stack. A direct route wins even where it is longer. */
  allLandings(): Landing[] {
    for (const { route, placement } of this.directLandings()) this.#visit(route, 'sonic-drop', placement);
    for (const route of this.#queue) this.#visit(route, 'sonic-drop', this.#explore(route));
    return [...this.#landings.values()];
  }

  /** Queues every move from the end of `route`, and gives the place where a drop from there ends. */
  #explore(route: Route): Placement {
    const board = this.#board;
    const from = route.placement;
    for (const [tap, turn] of this.#turns) {
      const placement = turned(board, from, turn, this.#physics.rules.rotation);
      if (placement) this.#visit(route, tap, placement);
    }
    if (fits(board, from, -1)) this.#visit(route, 'left', moved(from, -1, 0));
    if (fits(board, from, 1)) this.#visit(route, 'right', moved(from, 1, 0));

    const placement = dropped(board, from);
    const key = keyOf(this.#outlines[placement.rotation], placement.x + shapeOf(placement).left, bottomOf(placement));
    if (!this.#landings.has(key)) this.#landings.set(key, { placement, route });
    return placement;
  }

  #visit(from: Route, tap: Action, reached: Placement): void {
    const placement = this.#physics.isInstant ? dropped(this.#board, reached) : reached;
    const key = keyOf(placement.rotation, placement.x, placement.y);
    if (this.#visited.has(key)) return;
    this.#visited.add(key);
    this.#queue.push({ placement, last: { tap, from } });
  }
}

/** Unique, because a box that overhangs the walls still has fewer than 32 values of `x`. */
function keyOf(rotation: number, x: number, y: number): number {
  return (y * 32 + x) * 4 + rotation;
}

function haveSameOutline({ rowMasks: a }: Shape, { rowMasks: b }: Shape): boolean {
  return a.length === b.length && a.every((mask, row) => mask === b[row]);
}
