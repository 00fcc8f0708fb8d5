// The positions of a puzzle and the moves between them, on bare stacks. It knows only tetrominoes, and has no clock.
import type { Board, Stack } from '../../core/engine/board.js';
import { cellsOf, type Placement } from '../../core/engine/movement.js';
import type { Piece } from '../../core/engine/piece.js';
import { seededRandom } from '../../core/engine/random.js';
import { range } from '../../core/engine/range.js';
import type { Clear, RuleSet } from '../../core/engine/rule-set.js';
import type { TimedGame } from '../../core/engine/timed-game.js';
import { Flood, type Lock } from '../../core/position/flood.js';
import { searchPositionOf, type SearchPosition } from '../../core/position/search-position.js';
import { rowsOf, type Rows } from './rows.js';
import { hasCorners } from './t-slots.js';

/** The work between two pauses, in rows of the stacks that were made. It takes well under a millisecond. */
const WORK_PER_PAUSE = 2000;
/** The fixed part of that work: in rows for each stack, and in stacks for each search for locks. */
const OVERHEAD = 8;
/** A route that slides or turns on the stack may go down this many rows by kicks, which earn nothing. */
const KICKED_ROWS = 3;

export interface Totals {
  readonly lines: number;
  readonly score: number;
  readonly dug: number;
}

export interface Node extends Totals {
  readonly stack: Rows;
  /** The `y` of each row of garbage. */
  readonly garbage: readonly number[];
  /** The piece that comes into play is the one at this index, or the held one once the queue has run out. */
  readonly index: number;
  readonly held: Flood | null;
  /** How many pieces are still to play. */
  readonly left: number;
  /** How many of the last locks in a row cleared something. */
  readonly streak: number;
  /** The last clear was one that begins a back-to-back. */
  readonly wasDifficult: boolean;
  readonly parent?: Node;
}

/** A position, with the move that led to it. */
export interface Child extends Node {
  readonly parent: Node;
  readonly piece: Piece;
  readonly lock: Lock;
  readonly swaps: boolean;
  readonly cleared: number;
  /** For whoever sorts them. */
  cost: number;
}

/** Which moves are of interest. */
export interface Focus {
  /** Whether it matters if the next piece spins. */
  wantsSpin?(node: Node): boolean;
  /** No cell may lie in this row or above. */
  ceiling?(node: Node): number;
  /** The only cells that a piece may fill. */
  places?(piece: Piece, node: Node): Rows | undefined;
}

export function placementOf(piece: Piece, { rotation, left, bottom }: Lock): Placement {
  const shape = piece.shapes[rotation];
  return { piece, rotation, x: left - shape.left, y: bottom - shape.bottom, spin: 'none' };
}

export function plainClear(lines: number): Clear {
  return { rows: range(lines), spin: 'none', combo: 0, backToBack: false, perfect: false };
}

export class Tree {
  readonly root: Node;
  readonly board: Board;
  readonly rules: RuleSet;

  readonly #position: SearchPosition;
  readonly #startLevel: number;
  readonly #isScored: boolean;
  readonly #floods = new Map<Piece, Flood>();
  /** From the piece in play on. */
  readonly #queue: Flood[];
  /** For each index of the queue, the Ts from there on. */
  readonly #tsFrom: number[] = [];
  #work = 0;

  /** A piece must be in play. The score is kept only if it `isScored`. */
  constructor(state: TimedGame, isScored: boolean) {
    const { board, rules, dealer, scorer, setup } = state;
    const { falling, held } = (this.#position = searchPositionOf(state));
    this.board = board;
    this.rules = rules;
    this.#startLevel = setup.startLevel;
    this.#isScored = isScored;
    // Only an odd piece would draw on it.
    const random = seededRandom('');
    const pieces = [falling.piece, ...dealer.rest.map((type) => rules.makePiece(type, random))];
    this.#queue = pieces.map((piece) => this.#floodOf(piece));
    let ts = pieces.filter(({ type }) => type === 'T').length;
    for (const { type } of pieces) this.#tsFrom.push(type === 'T' ? ts-- : ts);
    const { lines, score, dug, lastClear, lastLock } = scorer;
    // prettier-ignore
    this.root = {
      stack: rowsOf(board), garbage: range(board.height).filter((y) => board.isGarbage(y)), lines, score, dug,
      index: 0, held: held && this.#floodOf(held), left: pieces.length + (held ? 1 : 0),
      streak: lastClear && lastClear === lastLock ? lastClear.combo + 1 : 0,
      wasDifficult: !!lastClear && (lastClear.rows.length > 3 || lastClear.spin !== 'none'),
    };
  }

  /** Whether enough work has been done since it last said so. It depends on no clock. */
  needsPause(): boolean {
    if (this.#work < WORK_PER_PAUSE) return false;
    this.#work = 0;
    return true;
  }

  levelAt(lines: number, score: number): number {
    return Math.floor(this.rules.level(this.#startLevel, lines, score));
  }

  /** The Ts that could be among the next so many `pieces`. */
  countTs({ index, held, left }: Node, pieces: number = left): number {
    return (this.#tsFrom[index] ?? 0) - (this.#tsFrom[index + pieces + 1] ?? 0) + Number(held?.piece.type === 'T');
  }

  /** Whether the lock ends the game, unless it reaches the goal. */
  locksOut({ piece, lock, cleared }: Child): boolean {
    const isLow = lock.bottom + piece.shapes[lock.rotation].rowMasks.length < this.board.rows;
    return !isLow && this.rules.locksOut(placementOf(piece, lock), plainClear(cleared), this.board);
  }

  childrenOf(node: Node, focus: Focus, mustSpin?: boolean): Child[] {
    const { stack, index, held } = node;
    const isRoot = node === this.root;
    const isHeldLast = index >= this.#queue.length;
    const current = isHeldLast ? held : this.#queue[index];
    const children: Child[] = [];
    // A piece that has no room as it enters ends the game, even if the player meant to hold it.
    if (!current || !(isRoot || this.#enters(current, stack))) return children;

    const play = (flood: Flood, swaps: boolean, nextIndex: number, nextHeld: Flood | null): void => {
      const { piece } = flood;
      const start = isRoot && !swaps ? this.#position.falling : this.#spawnOf(flood, stack);
      const maySpin = piece.type === 'T' && focus.wantsSpin?.(node) && hasCorners(stack, this.board.columns);
      if (mustSpin && !maySpin) return;
      const places = focus.places?.(piece, node);
      const ceiling = focus.ceiling?.(node) ?? Infinity;
      for (const lock of flood.locks(stack, start, ceiling, maySpin ? this.#cellsOf(stack) : undefined)) {
        if ((mustSpin && !lock.isFullSpin) || (places && !liesIn(places, piece, lock))) continue;
        children.push(this.#after(node, piece, lock, swaps, nextIndex, nextHeld));
      }
    };

    play(current, false, index + 1, isHeldLast ? null : held);
    const canSwap = isRoot ? this.#position.canSwap : this.#position.hasHold && !isHeldLast;
    const other = held ?? this.#queue[index + 1];
    // Swapping for the same piece changes nothing, unless the one in play has been moved.
    if (canSwap && other && (isRoot || other !== current || !held)) play(other, true, index + (held ? 1 : 2), current);
    this.#work += (children.length + OVERHEAD) * (stack.length + OVERHEAD);
    return children;
  }

  #after(parent: Node, piece: Piece, lock: Lock, swaps: boolean, index: number, held: Flood | null): Child {
    const { fullRow } = this.board;
    const { rowMasks } = piece.shapes[lock.rotation];
    let stack = parent.stack.slice();
    let { garbage, score, wasDifficult } = parent;
    let cleared = 0;
    for (let row = 0; row < rowMasks.length; row++) {
      const y = lock.bottom + row;
      stack[y] = (y < stack.length ? stack[y] : 0) | (rowMasks[row] << lock.left);
      if (stack[y] === fullRow) cleared++;
    }
    if (cleared) {
      const stays = (row: number): boolean => row !== fullRow;
      garbage = garbage.filter((y) => stays(stack[y])).map((y) => stack.slice(0, y).filter(stays).length);
      stack = stack.filter(stays);
      while (stack.at(-1) === 0) stack.pop();
      wasDifficult = cleared > 3 || lock.isFullSpin;
    }
    const lines = parent.lines + cleared;
    if (this.#isScored) {
      score += this.#dropPoints(parent, piece, lock, swaps);
      if (cleared || lock.isFullSpin) {
        const clear: Clear = {
          rows: range(cleared),
          spin: lock.isFullSpin ? 'full' : 'none',
          combo: cleared && parent.streak,
          backToBack: cleared > 0 && wasDifficult && parent.wasDifficult,
          perfect: stack.length === 0,
        };
        score += this.rules.points(clear, this.levelAt(parent.lines, parent.score), this.levelAt(lines, score));
      }
    }
    // prettier-ignore
    return {
      stack, garbage, lines, score, dug: parent.dug + parent.garbage.length - garbage.length,
      index, held, left: parent.left - 1, streak: cleared && parent.streak + 1, wasDifficult,
      parent, piece, lock, swaps, cleared, cost: 0,
    };
  }

  /** What the shortest route earns: exactly for a straight drop, and otherwise a low guess. */
  #dropPoints(parent: Node, piece: Piece, lock: Lock, swaps: boolean): number {
    const { soft, hard } = this.rules.dropPoints;
    if (!soft && !hard) return 0;
    const { rowMasks, bottom } = piece.shapes[lock.rotation];
    const start = parent.parent || swaps ? this.rules.spawn(piece, this.board) : this.#position.falling;
    const rows = start.y + bottom - lock.bottom;
    let columns = 0;
    for (let y = lock.bottom; y < parent.stack.length; y++) {
      if (y - lock.bottom < rowMasks.length) columns |= rowMasks[y - lock.bottom] << lock.left;
      if (lock.isFullSpin || parent.stack[y] & columns) return soft * Math.max(0, rows - KICKED_ROWS);
    }
    return hard * Math.max(0, rows);
  }

  /** `null` where the piece is sure to reach all the open air above the stack. */
  #spawnOf(flood: Flood, stack: Rows): Placement | null {
    return flood.isRoomy(stack.length) ? null : this.rules.spawn(flood.piece, this.board);
  }

  #enters(flood: Flood, stack: Rows): boolean {
    const spawn = this.#spawnOf(flood, stack);
    return !spawn || cellsOf(spawn).every(([x, y]) => !this.#cellsOf(stack).isFilled(x, y));
  }

  #cellsOf(stack: Rows): Stack {
    const { columns } = this.board;
    return { isFilled: (x, y) => x < 0 || x >= columns || y < 0 || ((stack[y] ?? 0) & (1 << x)) !== 0 };
  }

  #floodOf(piece: Piece): Flood {
    if (!this.#floods.has(piece)) this.#floods.set(piece, new Flood(piece, this.#position.physics, this.board));
    return this.#floods.get(piece)!;
  }
}

function liesIn(places: Rows, piece: Piece, { rotation, left, bottom }: Lock): boolean {
  return piece.shapes[rotation].rowMasks.every((mask, row) => ((mask << left) & ~places[bottom + row]) === 0);
}
