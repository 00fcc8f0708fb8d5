// The positions that may follow from the present one, and what each costs.
import { attackOf } from '../../../core/engine/attack.js';
import { MAX_RISE } from '../../../core/engine/garbage.js';
import { bottomOf, shapeOf, type Placement, type Spin } from '../../../core/engine/movement.js';
import type { Piece } from '../../../core/engine/piece.js';
import { floodsFor, type Flood } from '../../../core/position/flood.js';
import type { Rows } from '../../../core/position/masks.js';
import type { SearchPosition } from '../../../core/position/search-position.js';
import { Judge } from './judge.js';
import type { Weights } from './weights.js';

/** A later move counts for this much of the one before, so that the bot does not put an attack off for ever. */
const PATIENCE = 0.97;
/** More than any position that goes on can cost. */
const LOSS = 1e6;

/** A placement for the piece in play, or for the one that hold gives. */
export interface Target {
  readonly swaps: boolean;
  readonly placement: Placement;
}

/** What a player knows of the garbage and their own streaks. */
export interface Standing {
  /** The rows of garbage that wait. */
  readonly incoming: number;
  /** How many pieces in a row have cleared. */
  readonly clears: number;
  /** Whether the next T-spin or four-row clear would be back to back. */
  readonly hasStreak: boolean;
}

export interface Future extends Standing {
  /** The first move on the way to this position. */
  readonly target: Target | null;
  readonly stack: Rows;
  /** Rows of garbage under `stack`. Their holes cannot be known, so they count as floor. */
  readonly risen: number;
  readonly held: Piece | null;
  /** How many pieces of the queue are used. */
  readonly index: number;
  /** What the next move's cost is multiplied by. */
  readonly urgency: number;
  /** The cost of the moves so far, and that together with the position's. */
  readonly spent: number;
  readonly cost: number;
}

/** A piece that can be played next, and what that leaves. */
interface Play {
  readonly piece: Piece;
  readonly held: Piece | null;
  readonly index: number;
}

export function isLost({ cost }: Future): boolean {
  return cost > LOSS / 2;
}

export class Futures {
  readonly #position: SearchPosition;
  readonly #weights: Weights;
  readonly #judge: Judge;
  readonly #queue: readonly Piece[];
  readonly #floodOf: (piece: Piece) => Flood;
  readonly #present: Future;

  constructor(position: SearchPosition, standing: Standing, weights: Weights) {
    const { board, falling, previews, held, physics } = position;
    this.#position = position;
    this.#weights = weights;
    this.#judge = new Judge(board, weights);
    this.#queue = [falling.piece, ...previews];
    this.#floodOf = floodsFor(physics, board);
    const stack = board.toMasks();
    this.#present = { ...standing, target: null, stack, risen: 0, held, index: 0, urgency: 1, spent: 0, cost: 0 };
  }

  /** `error` is added to the cost of the move. */
  first(target: Target, error: number): Future {
    const { placement, swaps } = target;
    const shape = shapeOf(placement);
    const from = { ...this.#present, target, spent: error };
    const play = swaps ? this.#swap(from)! : this.#keep(from);
    return this.#after(from, play, shape.rowMasks, placement.x + shape.left, bottomOf(placement), placement.spin);
  }

  /** Tells `found` of every future that is one piece on. They are found as if gravity left time for any move. */
  expand(from: Future, found: (future: Future) => void): void {
    const kept = this.#keep(from);
    const swapped = this.#position.hasHold && this.#swap(from);
    for (const play of swapped && swapped.piece !== kept.piece ? [kept, swapped] : [kept]) {
      const { piece } = play;
      for (const spot of this.#floodOf(piece).spots(from.stack, null, Infinity, piece.type === 'T')) {
        const { rowMasks } = piece.shapes[spot.rotation];
        found(this.#after(from, play, rowMasks, spot.left, spot.bottom, spot.isFullSpin ? 'full' : 'none'));
      }
    }
  }

  #keep({ held, index }: Future): Play {
    return { piece: this.#queue[index], held, index: index + 1 };
  }

  #swap({ held, index }: Future): Play | undefined {
    const piece = held ?? this.#queue[index + 1];
    return piece && { piece, held: this.#queue[index], index: index + (held ? 1 : 2) };
  }

  #after(from: Future, play: Play, rowMasks: readonly number[], left: number, bottom: number, spin: Spin): Future {
    const weights = this.#weights;
    const { board } = this.#position;
    const { piece, held, index } = play;
    let stack = from.stack.slice();
    const rows: number[] = [];
    for (let row = 0; row < rowMasks.length; row++) {
      const y = bottom + row;
      stack[y] = (y < stack.length ? stack[y] : 0) | (rowMasks[row] << left);
      if (stack[y] === board.fullRow) rows.push(y);
    }

    let { incoming, risen, hasStreak } = from;
    let move = piece.type === 'T' && !(spin === 'full' && rows.length) ? weights.wastedT : 0;
    if (rows.length) {
      stack = stack.filter((row) => row !== board.fullRow);
      hasStreak = rows.length === 4 || spin !== 'none';
      const backToBack = hasStreak && from.hasStreak;
      const attack = attackOf({ rows, spin, combo: from.clears, backToBack, perfect: !stack.length && !risen });
      incoming = Math.max(0, incoming - attack);
      move += weights.attack * attack;
      if (!hasStreak) move += weights.burn + weights.burntRow * rows.length;
      else if (rows.length === 1) move += weights.spinSingle;
    } else {
      const rise = Math.min(incoming, MAX_RISE);
      risen += rise;
      incoming -= rise;
    }

    const spent = from.spent + from.urgency * move;
    let cost = spent + this.#judge.cost(stack, risen + incoming);
    if (hasStreak) cost += weights.streak;
    if (held?.type === 'T') cost += weights.heldT;
    if (bottom + from.risen >= board.rows || this.#blocksEntry(stack, risen)) cost += LOSS;
    const clears = rows.length ? from.clears + 1 : 0;
    const urgency = from.urgency * PATIENCE;
    return { incoming, clears, hasStreak, target: from.target, stack, risen, held, index, urgency, spent, cost };
  }

  /** Whether the stack reaches the middle of the top row, where it stops a new piece or leaves it no way out. */
  #blocksEntry(stack: Rows, risen: number): boolean {
    const { rows, columns } = this.#position.board;
    const middle = 0b1111 << ((columns - 4) >> 1);
    for (let y = Math.max(0, rows - 1 - risen); y < stack.length; y++) if (stack[y] & middle) return true;
    return false;
  }
}
