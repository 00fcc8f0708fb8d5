// The quick search, depth first over bare stacks. It knows tetrominoes, and every goal that ignores the score.
import { stackCost } from '../bot/evaluation.js';
import { SURVIVING } from '../bot/styles.js';
import type { Board, Stack } from '../../core/engine/board.js';
import { cellsOf, type Placement } from '../../core/engine/movement.js';
import type { Cell, Piece } from '../../core/engine/piece.js';
import { range } from '../../core/engine/range.js';
import type { RuleSet } from '../../core/engine/rule-set.js';
import type { Goal } from '../../core/modes/goal.js';
import { Flood, type Lock } from '../../core/position/flood.js';
import type { SearchPosition } from '../../core/position/search-position.js';
import { aimsFor, type Aim } from './aims.js';
import { DeadEnds } from './dead-ends.js';
import type { Search } from './search.js';

/** How many positions are looked at between two pauses. */
const PAUSE_EVERY = 8;
/** Short solutions are looked for first, but among many lines that must not use up the time. */
const POSITIONS_FOR_SHORTEST = 20_000;

/** One piece of a solution. */
export interface Step {
  readonly swaps: boolean;
  readonly cells: Cell[];
  /** It has to be a full T-spin. */
  readonly spins: boolean;
}

interface Node {
  readonly stack: readonly number[];
  /** The piece that comes into play is the one at this index, or the held one once the queue has run out. */
  readonly index: number;
  readonly held: Flood | null;
  readonly lines: number;
}

interface Child extends Node {
  readonly flood: Flood;
  readonly lock: Lock;
  readonly swaps: boolean;
  readonly cleared: number;
  cost: number;
}

export class StackSearch {
  readonly #position: SearchPosition;
  readonly #board: Board;
  readonly #rules: RuleSet;
  readonly #floods = new Map<Piece, Flood>();
  /** From the piece in play on. */
  readonly #queue: Flood[];
  readonly #deadEnds = new DeadEnds();
  readonly #root: Node;
  #aim!: Aim;
  #aimNumber = 0;
  #count = 0;
  #allowed = Infinity;

  constructor(position: SearchPosition, upcoming: readonly Piece[]) {
    const { board, physics, falling, held } = position;
    this.#position = position;
    this.#board = board;
    this.#rules = physics.rules;
    this.#queue = [falling.piece, ...upcoming].map((piece) => this.#floodOf(piece));
    const stack = range(board.height).map((y) => board.rowMask(y));
    this.#root = { stack, index: 0, held: held && this.#floodOf(held), lines: 0 };
  }

  /** Gives `null` when every way has been tried. */
  *find(goal: Goal, linesSoFar: number): Search<Step[] | null> {
    const root = this.#root;
    const aims = aimsFor(goal, root.stack, this.#board, linesSoFar, this.#queue.length + (root.held ? 1 : 0));
    for (const aim of aims) {
      this.#allowed = aim.isInLast && aim !== aims.at(-1) ? POSITIONS_FOR_SHORTEST : Infinity;
      this.#aim = aim;
      this.#aimNumber++;
      const steps = aim.isPossible(root.stack, 0, aim.pieces) && (yield* this.#from(root, aim.pieces));
      if (steps) return steps.reverse();
    }
    return null;
  }

  /** Gives the steps from last to first. */
  *#from(node: Node, left: number): Search<Step[] | null> {
    const aim = this.#aim;
    const state = [this.#aimNumber, node.index, node.held?.piece.type.charCodeAt(0) ?? 0, node.lines, left];
    if (this.#count > this.#allowed || this.#deadEnds.has(node.stack, state)) return null;
    if (++this.#count % PAUSE_EVERY === 0) yield;
    if (aim.needsSpin && !this.#hasT(node, left)) return null;

    const children = this.#childrenOf(node, left);
    const won = children.find(({ stack, lines, cleared, lock }) =>
      aim.isReached(stack, lines, cleared, lock.isFullSpin),
    );
    if (won) return [this.#stepOf(won, !!aim.needsSpin)];
    if (left > 1) {
      const open = children.filter(
        (child) => aim.isPossible(child.stack, child.lines, left - 1) && !this.#locksOut(child),
      );
      for (const child of aim.needsSpin ? open : this.#tidiestFirst(open)) {
        const steps = yield* this.#from(child, left - 1);
        if (steps) return [...steps, this.#stepOf(child, false)];
      }
    }
    this.#deadEnds.add(node.stack, state);
    return null;
  }

  #hasT({ index, held }: Node, left: number): boolean {
    return [held, ...this.#queue.slice(index, index + left + 1)].some((flood) => flood?.piece.type === 'T');
  }

  #childrenOf(node: Node, left: number): Child[] {
    const { stack, index, held } = node;
    const isRoot = node === this.#root;
    const isHeldLast = index >= this.#queue.length;
    const current = isHeldLast ? held : this.#queue[index];
    const children: Child[] = [];
    // A piece that has no room as it enters ends the game, even if the player meant to hold it.
    if (!current || !(isRoot || this.#enters(current, stack))) return children;

    const play = (flood: Flood, swaps: boolean, nextIndex: number, nextHeld: Flood | null): void => {
      const isT = flood.piece.type === 'T';
      if (this.#aim.needsSpin && left === 1 && !isT) return;
      const start = isRoot && !swaps ? this.#position.falling : this.#spawnOf(flood, stack);
      const cells = this.#aim.needsSpin && isT ? this.#cellsOf(stack) : undefined;
      const places = this.#aim.places?.(flood.piece.type);
      for (const lock of flood.locks(stack, start, this.#aim.ceiling(node.lines), cells)) {
        if (places && !liesIn(places, flood.piece, lock)) continue;
        children.push(this.#after(node, flood, lock, swaps, nextIndex, nextHeld));
      }
    };

    play(current, false, index + 1, isHeldLast ? null : held);
    const canSwap = isRoot ? this.#position.canSwap : this.#position.hasHold && !isHeldLast;
    const other = held ?? this.#queue[index + 1];
    // Swapping for the same piece changes nothing, unless the one in play has been moved.
    if (canSwap && other && (isRoot || other !== current || !held)) play(other, true, index + (held ? 1 : 2), current);
    return children;
  }

  #after(node: Node, flood: Flood, lock: Lock, swaps: boolean, index: number, held: Flood | null): Child {
    const { rowMasks } = flood.piece.shapes[lock.rotation];
    const height = Math.max(node.stack.length, lock.bottom + rowMasks.length);
    const stack: number[] = [];
    for (let y = 0; y < height; y++) {
      const own = y - lock.bottom;
      const row =
        (y < node.stack.length ? node.stack[y] : 0) |
        (own >= 0 && own < rowMasks.length ? rowMasks[own] << lock.left : 0);
      if (row !== this.#board.fullRow) stack.push(row);
    }
    const cleared = height - stack.length;
    while (stack.at(-1) === 0) stack.pop();
    return { stack, index, held, lines: node.lines + cleared, flood, lock, swaps, cleared, cost: 0 };
  }

  /** `null` where the piece is sure to reach all the open air above the stack. */
  #spawnOf(flood: Flood, stack: readonly number[]): Placement | null {
    return flood.isRoomy(stack.length) ? null : this.#rules.spawn(flood.piece, this.#board);
  }

  #enters(flood: Flood, stack: readonly number[]): boolean {
    const spawn = this.#spawnOf(flood, stack);
    return !spawn || cellsOf(spawn).every(([x, y]) => !this.#cellsOf(stack).isFilled(x, y));
  }

  #locksOut({ flood, lock, cleared }: Child): boolean {
    if (flood.isRoomy(lock.bottom)) return false;
    const clear = { rows: range(cleared), spin: 'none', combo: 0, backToBack: false, perfect: false } as const;
    return this.#rules.locksOut(placementOf(flood.piece, lock), clear, this.#board);
  }

  #cellsOf(stack: readonly number[]): Stack {
    const { columns } = this.#board;
    return { isFilled: (x, y) => x < 0 || x >= columns || y < 0 || ((stack[y] ?? 0) & (1 << x)) !== 0 };
  }

  #tidiestFirst(children: Child[]): Child[] {
    for (const child of children) {
      child.cost = stackCost(child.stack, SURVIVING, this.#board) + SURVIVING.landingRow * child.lock.bottom;
    }
    return children.sort((a, b) => a.cost - b.cost);
  }

  #stepOf({ flood, lock, swaps }: Child, spins: boolean): Step {
    return { swaps, spins, cells: cellsOf(placementOf(flood.piece, lock)) };
  }

  #floodOf(piece: Piece): Flood {
    if (!this.#floods.has(piece)) this.#floods.set(piece, new Flood(piece, this.#position.physics, this.#board));
    return this.#floods.get(piece)!;
  }
}

function liesIn(places: readonly number[], piece: Piece, { rotation, left, bottom }: Lock): boolean {
  return piece.shapes[rotation].rowMasks.every((mask, row) => ((mask << left) & ~places[bottom + row]) === 0);
}

function placementOf(piece: Piece, { rotation, left, bottom }: Lock): Placement {
  const shape = piece.shapes[rotation];
  return { piece, rotation, x: left - shape.left, y: bottom - shape.bottom, spin: 'none' };
}
