// How promising a stack is for attack.
import type { Board } from '../../../core/engine/board.js';
import { countBits, lowestBit, type Rows } from '../../../core/position/masks.js';
import type { Weights } from './weights.js';

/** A slot whose rows need more cells than this is too far off to count on. */
const MAX_SLOT_GAPS = 6;
const MAX_SLOTS = 2;
/** Cells further above a hole than this leave before it matters. */
const MAX_LID = 5;
const SAFE_SHARE = 0.4;

/** It runs thousands of times for a piece, so it works in arrays of its own and allocates nothing. */
export class Judge {
  readonly #weights: Weights;
  readonly #columns: number;
  readonly #fullRow: number;
  readonly #safeHeight: number;
  readonly #heights: Int32Array;
  readonly #rows: number[] = [];
  /** How many of `#rows` are in use. */
  #height = 0;

  constructor({ columns, rows, fullRow }: Board, weights: Weights) {
    this.#weights = weights;
    this.#columns = columns;
    this.#fullRow = fullRow;
    this.#safeHeight = Math.floor(rows * SAFE_SHARE);
    this.#heights = new Int32Array(columns);
  }

  /** `garbage` is the rows that will lift the stack. */
  cost(stack: Rows, garbage: number): number {
    const { height, danger, garbageRow, slot } = this.#weights;
    for (let y = 0; y < stack.length; y++) this.#rows[y] = stack[y];
    this.#height = stack.length;
    const excess = Math.max(0, stack.length + garbage - this.#safeHeight);
    let cost = height * stack.length + danger * excess * excess + garbageRow * garbage;
    for (let slots = slot ? MAX_SLOTS : 0; slots > 0; slots--) {
      const gaps = this.#clearSlot();
      if (gaps < 0) break;
      cost += slot + this.#weights.slotGap * gaps;
    }
    return cost + this.#measureRows() + this.#surfaceCost();
  }

  /**
   * Takes out the two rows of the highest T-spin slot, so that the rest is judged as the spin would leave it and its
   * roof is no fault. Returns how many other cells those rows need, or -1 if there is no slot.
   */
  #clearSlot(): number {
    const rows = this.#rows;
    const fullRow = this.#fullRow;
    let covered = 0;
    for (let y = this.#height - 3; y >= 0; y--) {
      const roof = rows[y + 2];
      covered |= roof;
      const upper = fullRow & ~rows[y + 1];
      const lower = fullRow & ~rows[y];
      // The columns of the T's stem: a notch under three empty cells, with a roof on one side and a way in on the other.
      const notches = lower & (rows[y] << 1) & (rows[y] >> 1) & upper & (upper << 1) & (upper >> 1);
      const stems = notches & ~covered & (((roof << 1) & ~(covered >> 1)) | ((roof >> 1) & ~(covered << 1)));
      if (!stems) continue;
      const stem = stems & -stems;
      const upperGaps = upper & ~(stem | (stem << 1) | (stem >> 1));
      const lowerGaps = lower & ~stem;
      const gaps = countBits(upperGaps) + countBits(lowerGaps);
      if (gaps > MAX_SLOT_GAPS || upperGaps & covered || lowerGaps & (covered | rows[y + 1])) continue;
      this.#height -= 2;
      for (let row = y; row < this.#height; row++) rows[row] = rows[row + 2];
      return gaps;
    }
    return -1;
  }

  /** Notes the height of each column, and gives the cost of the holes and edges. */
  #measureRows(): number {
    const { edge, hole, overhang, holedRow, lid } = this.#weights;
    const heights = this.#heights;
    const fullRow = this.#fullRow;
    const rightWall = 1 << (this.#columns - 1);
    for (let x = 0; x < heights.length; x++) heights[x] = 0;
    let cost = 0;
    let covered = 0;
    let above = 0;
    for (let y = this.#height - 1; y >= 0; y--) {
      const row = this.#rows[y];
      for (let tops = row & ~covered; tops; tops &= tops - 1) heights[lowestBit(tops)] = y + 1;
      // Each run of empty cells has two edges, and any row has one run.
      cost += 2 * edge * (countBits(fullRow & ~row & ((row >> 1) | rightWall)) - 1);
      if (covered & ~row) cost += holedRow;
      covered |= row;
      const open = fullRow & ~covered;
      const besideOpen = ((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2));
      for (let holes = above & ~row; holes; holes &= holes - 1) {
        cost += holes & -holes & besideOpen ? overhang : hole;
        cost += lid * Math.min(MAX_LID, heights[lowestBit(holes)] - y - 1);
      }
      above = row;
    }
    return cost;
  }

  #surfaceCost(): number {
    const { readyRow, wallWell, nearWallWell, step, cliff } = this.#weights;
    const heights = this.#heights;
    const last = heights.length - 1;
    let well = 0;
    for (let x = 1; x <= last; x++) if (heights[x] <= heights[well]) well = x;

    const fromWall = Math.min(well, last - well);
    let cost = fromWall === 0 ? wallWell : fromWall === 1 ? nearWallWell : 0;
    const ready = this.#fullRow & ~(1 << well);
    const top = Math.min(this.#height, heights[well] + 4);
    for (let y = heights[well]; y < top && this.#rows[y] === ready; y++) cost += readyRow;

    // A style that does not wait for an I has no use for a well, and counts its sides.
    const skipped = readyRow ? well : -1;
    let previous = heights[skipped === 0 ? 1 : 0];
    for (let x = 1; x <= last; x++) {
      if (x === skipped) continue;
      const rise = Math.abs(heights[x] - previous);
      cost += step * rise + cliff * rise * rise;
      previous = heights[x];
    }
    return cost;
  }
}
