import type { Board } from './board.js';
import { shallowCopy } from './copy.js';
import { seededRandom, type Random } from './random.js';

/** The most rows that rise after one piece. */
export const MAX_RISE = 8;
/** How many rows a dig keeps in the well, if that is at most half of it. */
const DIG_DEPTH = 9;

/** A node of a linked list. Nodes are immutable, so a copy of a game can share the list however long it is. */
interface Attack {
  readonly rows: number;
  readonly hole: number;
  readonly next?: Attack;
}

/** The garbage that waits to rise into a well. */
export class Garbage {
  /** How many rows are waiting. */
  incoming = 0;

  private board: Board;
  /** Garbage has its own random numbers, so that a seed deals the same pieces with garbage and without. */
  private random: Random;
  /** The queue is two lists. Attacks join `newest`, which is reversed to become `oldest` whenever that runs out. */
  private newest?: Attack;
  private oldest?: Attack;
  private digRowsLeft: number;
  private lastHole?: number;

  /** `digRows` is the number of rows that the mode `dig` adds by itself, a few at a time. */
  constructor(board: Board, seed: string, digRows: number) {
    this.board = board;
    this.random = seededRandom(`garbage ${seed}`);
    this.digRowsLeft = digRows;
    this.refillDig();
  }

  add(rows: number, hole: number = this.random(this.board.columns)): void {
    this.newest = { rows, hole, next: this.newest };
    this.incoming += rows;
  }

  /** Uses an attack to cancel waiting rows, and returns what is left of it for the opponent. */
  cancel(attack: number): number {
    const cancelled = Math.min(attack, this.incoming);
    for (let row = 0; row < cancelled; row++) this.takeRow();
    return attack - cancelled;
  }

  /** Call it after a lock that cleared nothing. */
  rise(): void {
    for (let rows = Math.min(MAX_RISE, this.incoming); rows > 0; rows--) this.raise(this.takeRow());
    this.refillDig();
  }

  copy(board: Board): Garbage {
    const copy = shallowCopy(this);
    copy.board = board;
    copy.random = this.random.copy();
    return copy;
  }

  /** Takes the oldest waiting row off the queue, and returns the column of its hole. */
  private takeRow(): number {
    if (!this.oldest) {
      for (; this.newest; this.newest = this.newest.next) this.oldest = { ...this.newest, next: this.oldest };
    }
    const { rows, hole, next } = this.oldest!;
    this.oldest = rows > 1 ? { rows: rows - 1, hole, next } : next;
    this.incoming--;
    return hole;
  }

  private refillDig(): void {
    if (!this.digRowsLeft) return;
    const { columns, rows, garbageRows } = this.board;
    const missing = Math.min(DIG_DEPTH, rows >> 1) - garbageRows;
    for (let count = Math.min(missing, this.digRowsLeft); count > 0; count--) {
      const last = this.lastHole;
      this.raise(last === undefined ? this.random(columns) : (last + 1 + this.random(columns - 1)) % columns);
      this.digRowsLeft--;
    }
  }

  private raise(hole: number): void {
    this.board.raise(hole);
    this.lastHole = hole;
  }
}
