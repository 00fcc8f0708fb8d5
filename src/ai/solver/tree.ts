// The positions of a puzzle and the moves between them, on row masks. It knows only tetrominoes, and has no clock.
import type { Board } from '../../core/engine/board.js';
import type { Placement } from '../../core/engine/movement.js';
import type { Piece } from '../../core/engine/piece.js';
import { seededRandom } from '../../core/engine/random.js';
import { range } from '../../core/engine/range.js';
import type { Clear, RuleSet } from '../../core/engine/rule-set.js';
import type { TimedGame } from '../../core/engine/timed-game.js';
import { floodsFor, placementOf, type Flood, type Spot } from '../../core/position/flood.js';
import type { Rows } from '../../core/position/masks.js';
import { searchPositionOf, type SearchPosition } from '../../core/position/search-position.js';
import { hasCorners } from './t-slots.js';

/** The work between two yields, in rows of the stacks that were made. It takes well under a millisecond. */
const WORK_PER_YIELD = 2000;
/** Fixed costs: each new stack counts as this many more rows, and each search for spots as this many more stacks. */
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
  readonly spot: Spot;
  readonly swaps: boolean;
  readonly cleared: number;
  /** A search may store its estimate here, to sort by. */
  cost: number;
}

/** Which moves are of interest. */
export interface MoveFilter {
  /** Whether it matters if the next piece spins. */
  wantsSpin?(node: Node): boolean;
  /** No cell may lie in this row or above. */
  ceiling?(node: Node): number;
  /** The only cells that a piece may fill. */
  places?(piece: Piece, node: Node): Rows | undefined;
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
  /** From the piece in play on. */
  readonly #queue: Flood[];
  /** For each index of the queue, the Ts from there on. */
  readonly #tsFrom: number[] = [];
  #work = 0;

  /** A piece must be in play. The score is kept only if it `isScored`. */
  constructor(state: TimedGame, isScored: boolean) {
    const { board, rules, dealer, scorer, setup } = state;
    const { falling, held, physics } = (this.#position = searchPositionOf(state));
    this.board = board;
    this.rules = rules;
    this.#startLevel = setup.startLevel;
    this.#isScored = isScored;
    // Only an odd piece would use these random numbers, and the tree has none.
    const random = seededRandom('');
    const pieces = [falling.piece, ...dealer.rest.map((type) => rules.makePiece(type, random))];
    const floodOf = floodsFor(physics, board);
    this.#queue = pieces.map(floodOf);
    let ts = pieces.filter(({ type }) => type === 'T').length;
    for (const { type } of pieces) this.#tsFrom.push(type === 'T' ? ts-- : ts);
    const { lines, score, dug, streak, afterDifficultClear: wasDifficult } = scorer;
    // prettier-ignore
    this.root = {
      stack: board.toMasks(), garbage: range(board.height).filter((y) => board.isGarbage(y)), lines, score, dug,
      index: 0, held: held && floodOf(held), left: pieces.length + (held ? 1 : 0), streak, wasDifficult,
    };
  }

  /** Whether the search should yield now. It counts work and not time, so every machine yields at the same points. */
  needsYield(): boolean {
    if (this.#work < WORK_PER_YIELD) return false;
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
  locksOut({ piece, spot, cleared }: Child): boolean {
    const isLow = spot.bottom + piece.shapes[spot.rotation].rowMasks.length < this.board.rows;
    return !isLow && this.rules.locksOut(placementOf(piece, spot), plainClear(cleared), this.board);
  }

  childrenOf(node: Node, filter: MoveFilter, mustSpin?: boolean): Child[] {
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
      const maySpin = piece.type === 'T' && filter.wantsSpin?.(node) && hasCorners(stack, this.board.columns);
      if (mustSpin && !maySpin) return;
      const places = filter.places?.(piece, node);
      const ceiling = filter.ceiling?.(node) ?? Infinity;
      for (const spot of flood.spots(stack, start, ceiling, maySpin)) {
        if ((mustSpin && !spot.isFullSpin) || (places && !liesIn(places, piece, spot))) continue;
        children.push(this.#after(node, piece, spot, swaps, nextIndex, nextHeld));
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

  #after(parent: Node, piece: Piece, spot: Spot, swaps: boolean, index: number, held: Flood | null): Child {
    const { fullRow } = this.board;
    const { rowMasks } = piece.shapes[spot.rotation];
    let stack = parent.stack.slice();
    let { garbage, score, wasDifficult } = parent;
    let cleared = 0;
    for (let row = 0; row < rowMasks.length; row++) {
      const y = spot.bottom + row;
      stack[y] = (y < stack.length ? stack[y] : 0) | (rowMasks[row] << spot.left);
      if (stack[y] === fullRow) cleared++;
    }
    if (cleared) {
      const stays = (row: number): boolean => row !== fullRow;
      garbage = garbage.filter((y) => stays(stack[y])).map((y) => stack.slice(0, y).filter(stays).length);
      stack = stack.filter(stays);
      while (stack.at(-1) === 0) stack.pop();
      wasDifficult = cleared > 3 || spot.isFullSpin;
    }
    const lines = parent.lines + cleared;
    if (this.#isScored) {
      score += this.#dropPoints(parent, piece, spot, swaps);
      if (cleared || spot.isFullSpin) {
        const clear: Clear = {
          rows: range(cleared),
          spin: spot.isFullSpin ? 'full' : 'none',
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
      parent, piece, spot, swaps, cleared, cost: 0,
    };
  }

  /** The drop points of the shortest route. They are exact for a straight drop, and otherwise a low estimate. */
  #dropPoints(parent: Node, piece: Piece, spot: Spot, swaps: boolean): number {
    const { soft, hard } = this.rules.dropPoints;
    if (!soft && !hard) return 0;
    const { rowMasks, bottom } = piece.shapes[spot.rotation];
    const start = parent.parent || swaps ? this.rules.spawn(piece, this.board) : this.#position.falling;
    const rows = start.y + bottom - spot.bottom;
    let columns = 0;
    for (let y = spot.bottom; y < parent.stack.length; y++) {
      if (y - spot.bottom < rowMasks.length) columns |= rowMasks[y - spot.bottom] << spot.left;
      if (spot.isFullSpin || parent.stack[y] & columns) return soft * Math.max(0, rows - KICKED_ROWS);
    }
    return hard * Math.max(0, rows);
  }

  /** `null` where the piece is sure to reach all the open air above the stack. */
  #spawnOf(flood: Flood, stack: Rows): Placement | null {
    return flood.isRoomy(stack.length) ? null : this.rules.spawn(flood.piece, this.board);
  }

  #enters(flood: Flood, stack: Rows): boolean {
    const spawn = this.#spawnOf(flood, stack);
    return !spawn || flood.fits(stack, spawn);
  }
}

function liesIn(places: Rows, piece: Piece, { rotation, left, bottom }: Spot): boolean {
  return piece.shapes[rotation].rowMasks.every((mask, row) => ((mask << left) & ~places[bottom + row]) === 0);
}
