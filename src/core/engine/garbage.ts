import type { Board } from './board.js';
import { shallowCopy } from './copy.js';
import { seededRandom, type Random } from './random.js';

/** The most rows that rise after one piece. */
export const MAX_RISE = 8;
/** How many rows a dig keeps in the well, if that is at most half of it. */
const DIG_DEPTH = 9;

/** The garbage that waits to rise into a well. */
export class Garbage {
  /** In rows. */
  incoming = 0;

  private board: Board;
  /** A stream of its own, so that a seed deals the same pieces with garbage and without. */
  private random: Random;
  /** Those before `oldest` are spent. */
  private attacks: { rows: number; readonly hole: number }[] = [];
  private oldest = 0;
  private digRowsLeft: number;
  private lastHole?: number;

  /** `digRows` come by themselves, a few at a time. */
  constructor(board: Board, seed: string, digRows: number) {
    this.board = board;
    this.random = seededRandom(`garbage ${seed}`);
    this.digRowsLeft = digRows;
    this.refillDig();
  }

  add(rows: number, hole: number = this.random(this.board.columns)): void {
    this.attacks.push({ rows, hole });
    this.incoming += rows;
  }

  /** Gives what is left of the `attack` for an opponent. */
  cancel(attack: number): number {
    const cancelled = Math.min(attack, this.incoming);
    for (let row = 0; row < cancelled; row++) this.takeRow();
    return attack - cancelled;
  }

  /** Call it after a lock that cleared nothing. */
  rise(): void {
    for (let rows = Math.min(MAX_RISE, this.incoming); rows > 0; rows--) this.raise(this.takeRow());
    if (this.digRowsLeft) this.refillDig();
  }

  copy(board: Board): Garbage {
    const copy = shallowCopy(this);
    copy.board = board;
    copy.random = this.random.copy();
    copy.attacks = this.attacks.slice(this.oldest).map((attack) => ({ ...attack }));
    copy.oldest = 0;
    return copy;
  }

  /** Gives the column of its hole. */
  private takeRow(): number {
    const attack = this.attacks[this.oldest];
    if (--attack.rows === 0) this.oldest++;
    this.incoming--;
    return attack.hole;
  }

  private refillDig(): void {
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
