// Where a piece can come to rest, and the taps that take it there.
import type { Action } from '../engine/actions.js';
import type { Board } from '../engine/board.js';
import { LOCK_RESETS, type LockBudget } from '../engine/falling-piece.js';
import { bottomOf, dropped, fits, moved, shapeOf, topOf, turned } from '../engine/movement.js';
import type { Placement, Spin, Turn } from '../engine/movement.js';
import type { Piece, Shape } from '../engine/piece.js';
import type { RuleSet } from '../engine/rule-set.js';

/** What decides how a piece moves. Taps take no time, so a speed matters only when it is instant. */
export interface Physics {
  readonly rules: RuleSet;
  readonly isInstant: boolean;
  /** A tap of soft drop goes all the way down, and not one row. */
  readonly hasInstantSoftDrop: boolean;
  /** A piece that has used up its lock resets locks when it lands. */
  readonly hasLockResets: boolean;
}

/** A list of taps, linked from the last to the first. It also counts the lock resets that are left after them. */
interface Route extends LockBudget {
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
const SPINS: readonly Spin[] = ['none', 'mini', 'full'];

export function turnsOf(rules: RuleSet): typeof TURNS {
  return TURNS.filter(([action]) => rules.actions.includes(action));
}

/** How far a piece must fall before it can be steered. Some rules ignore shifts and turns until it is wholly in view. */
export function rowsUntilSteerable(board: Board, rules: RuleSet, placement: Placement): number {
  return rules.steersAboveWell ? 0 : Math.max(0, topOf(placement) + 1 - board.rows);
}

/** For each rotation, the first one with the same outline. Both fill the same cells, so one landing will do. */
export function outlinesOf({ shapes }: Piece): number[] {
  return shapes.map((shape) => shapes.findIndex((other) => haveSameOutline(shape, other)));
}

export function tapsOf({ last }: Route): Action[] {
  return last ? [...tapsOf(last.from), last.tap] : [];
}

/** Without a hard drop, a step down that fails locks the piece. */
export function lockingTaps(rules: RuleSet): Action[] {
  return rules.actions.includes('hard-drop') ? ['hard-drop'] : ['sonic-drop', 'soft-drop'];
}

/**
 * A breadth-first search in three stages, each of which allows harder moves. So a landing comes with the simplest kind
 * of route that reaches it, and then with few taps, its turns before its shifts.
 */
export class RouteFinder {
  readonly #board: Board;
  readonly #physics: Physics;
  readonly #turns: typeof TURNS;
  readonly #outlines: readonly number[];
  readonly #routes: Route[] = [];
  #explored = 0;
  readonly #visited = new Set<number>();
  /** The landings that have been found, keyed by their cells and their spin. */
  readonly #landings = new Map<number, Landing>();

  constructor(board: Board, start: Placement, physics: Physics, budget?: LockBudget) {
    this.#board = board;
    this.#physics = physics;
    this.#turns = turnsOf(physics.rules);
    this.#outlines = outlinesOf(start.piece);
    const { resetsLeft = LOCK_RESETS, lowestRow = bottomOf(start) } = budget ?? {};
    this.#visited.add(keyOf(start.rotation, start.x, start.y, start.spin));
    this.#routes.push({ placement: start, last: null, resetsLeft, lowestRow });
  }

  /** The landings that need only turns, shifts and one drop. */
  directLandings(): Landing[] {
    return this.#search(null);
  }

  /** Also those that need a slide or a turn on the stack. */
  stackLandings(): Landing[] {
    this.directLandings();
    return this.#search(Infinity);
  }

  /** Also those that need a move part of the way down. */
  allLandings(): Landing[] {
    const landings = this.stackLandings();
    return this.#physics.hasInstantSoftDrop ? landings : this.#search(1);
  }

  /** Goes on from every route so far. `fall` is how many rows a drop on the way may take. */
  #search(fall: number | null): Landing[] {
    for (let index = 0; index < this.#routes.length; index++) {
      const route = this.#routes[index];
      if (index === this.#explored) this.#explore(route);
      if (fall)
        this.#visit(route, fall === 1 ? 'soft-drop' : 'sonic-drop', dropped(this.#board, route.placement, fall));
    }
    return [...this.#landings.values()];
  }

  /** Queues every shift and turn from the end of `route`, and notes where a drop from there ends. */
  #explore(route: Route): void {
    const board = this.#board;
    const from = route.placement;
    this.#explored++;
    for (const [tap, turn] of this.#turns) {
      const placement = turned(board, from, turn, this.#physics.rules.rotation);
      if (placement) this.#visit(route, tap, placement);
    }
    if (fits(board, from, -1)) this.#visit(route, 'left', moved(from, -1, 0));
    if (fits(board, from, 1)) this.#visit(route, 'right', moved(from, 1, 0));

    const placement = dropped(board, from);
    const { rotation, x, spin } = placement;
    const key = keyOf(this.#outlines[rotation], x + shapeOf(placement).left, bottomOf(placement), spin);
    if (!this.#landings.has(key)) this.#landings.set(key, { placement, route });
  }

  #visit(from: Route, tap: Action, reached: Placement): void {
    const placement = this.#physics.isInstant ? dropped(this.#board, reached) : reached;
    const key = keyOf(placement.rotation, placement.x, placement.y, placement.spin);
    if (this.#visited.has(key)) return;
    const resetsLeft = this.#physics.hasLockResets ? this.#resetsAfter(from, tap, reached, placement) : LOCK_RESETS;
    if (resetsLeft < 0) return;
    this.#visited.add(key);
    const lowestRow = Math.min(from.lowestRow, bottomOf(placement));
    this.#routes.push({ placement, last: { tap, from }, resetsLeft, lowestRow });
  }

  /**
   * The lock resets left after a tap, as `FallingPiece` counts them. It is -1 if the move would lock the piece before
   * its hard drop.
   */
  #resetsAfter(from: Route, tap: Action, reached: Placement, placement: Placement): number {
    const isGrounded = (at: Placement): boolean => !fits(this.#board, at, 0, -1);
    const isSteered = !tap.endsWith('drop');
    const isReset = isSteered && from.resetsLeft > 0 && (reached.y > from.placement.y || isGrounded(from.placement));
    if (bottomOf(placement) < from.lowestRow) return LOCK_RESETS;
    const left = from.resetsLeft - Number(isReset);
    const isSpared = left > 0 || (isReset && placement === reached);
    return isSpared || !isGrounded(placement) ? left : -1;
  }
}

/** The key is unique because `x` has fewer than 32 values, even where the piece's box overhangs the walls. */
function keyOf(rotation: number, x: number, y: number, spin: Spin): number {
  return ((y * 32 + x) * 4 + rotation) * SPINS.length + SPINS.indexOf(spin);
}

function haveSameOutline({ rowMasks: a }: Shape, { rowMasks: b }: Shape): boolean {
  return a.length === b.length && a.every((mask, row) => mask === b[row]);
}
