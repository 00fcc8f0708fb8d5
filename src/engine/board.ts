import type { PieceType, Shape } from './piece.js';

export const WIDTH = 10;
/** The rows in view. Above them the well goes on without a ceiling. */
export const HEIGHT = 20;
export const FULL_ROW = (1 << WIDTH) - 1;

/** What fills a cell: nothing, grey, or a part of a piece. */
export type CellKind = '.' | 'X' | PieceType;

const EMPTY_ROW = '.'.repeat(WIDTH);

/** The locked cells. It stores no empty rows above the stack. */
export class Board {
  /** From the bottom up, with one `CellKind` for each cell. As text, a snapshot can share them. */
  readonly #rows: string[] = [];
  /** The same rows as bits, for collision tests. Bit `x` is set where the cell is filled. */
  readonly #masks: number[] = [];

  /** `rows` run from top to bottom, as in a snapshot. */
  constructor(rows: readonly string[] = []) {
    rows.forEach((row, index) => {
      for (let x = 0; x < WIDTH; x++) {
        if (row[x] !== '.') this.#fill(x, rows.length - 1 - index, row[x] as CellKind);
      }
    });
  }

  get height(): number {
    return this.#masks.length;
  }

  rowMask(y: number): number {
    return y < this.height ? this.#masks[y] : 0;
  }

  kindAt(x: number, y: number): CellKind {
    return y < this.height ? (this.#rows[y][x] as CellKind) : '.';
  }

  /** Walls and the floor count as filled. */
  isFilled(x: number, y: number): boolean {
    return x < 0 || x >= WIDTH || y < 0 || this.kindAt(x, y) !== '.';
  }

  fits(shape: Shape, x: number, y: number): boolean {
    const left = x + shape.left;
    const bottom = y + shape.bottom;
    if (left < 0 || x + shape.right >= WIDTH || bottom < 0) return false;
    const masks = this.#masks;
    const sharedRows = Math.min(shape.rowMasks.length, masks.length - bottom);
    for (let row = 0; row < sharedRows; row++) {
      if (masks[bottom + row] & (shape.rowMasks[row] << left)) return false;
    }
    return true;
  }

  place(shape: Shape, x: number, y: number, kind: CellKind): void {
    for (const cell of shape.cells) this.#fill(x + cell[0], y + cell[1], kind);
  }

  /** Their `y`, ascending. */
  fullRows(): number[] {
    const rows: number[] = [];
    for (let y = 0; y < this.height; y++) if (this.#masks[y] === FULL_ROW) rows.push(y);
    return rows;
  }

  isEmptyApartFrom(rows: readonly number[]): boolean {
    return this.#masks.every((mask, y) => mask === 0 || rows.includes(y));
  }

  /** Turns the filled cells of these rows grey, or empties them. The rows stay where they are. */
  repaintRows(rows: readonly number[], kind: 'X' | '.'): void {
    for (const y of rows.filter((row) => row < this.height)) {
      this.#rows[y] = this.#rows[y].replace(/\w/g, kind);
      if (kind === '.') this.#masks[y] = 0;
    }
    this.#trim();
  }

  /** Takes out `rows`, which ascend, and lets the rest fall. */
  removeRows(rows: readonly number[]): void {
    rows.forEach((y, removed) => {
      this.#rows.splice(y - removed, 1);
      this.#masks.splice(y - removed, 1);
    });
    this.#trim();
  }

  empty(): void {
    this.#rows.length = this.#masks.length = 0;
  }

  /** From top to bottom. */
  toRows(): string[] {
    return this.#rows.slice().reverse();
  }

  #fill(x: number, y: number, kind: CellKind): void {
    while (this.height <= y) {
      this.#rows.push(EMPTY_ROW);
      this.#masks.push(0);
    }
    const row = this.#rows[y];
    this.#rows[y] = row.slice(0, x) + kind + row.slice(x + 1);
    this.#masks[y] |= 1 << x;
  }

  #trim(): void {
    while (this.#masks.at(-1) === 0) {
      this.#rows.pop();
      this.#masks.pop();
    }
  }
}
