import type { PieceType, Shape } from './piece.js';

export interface WellSize {
  readonly columns: number;
  /** The rows in view. Above them the well goes on without a ceiling. */
  readonly rows: number;
}

export const USUAL_SIZE: WellSize = { columns: 10, rows: 20 };

/** The part of a board that the test for a spin needs. */
export interface Stack {
  /** Walls and the floor count as filled. */
  isFilled(x: number, y: number): boolean;
}

/** What fills a cell: nothing, grey, or a part of a piece. */
export type CellKind = '.' | 'X' | PieceType;

/** The well and its locked cells. It stores no empty rows above the stack. */
export class Board implements WellSize, Stack {
  readonly columns: number;
  readonly rows: number;
  /** The mask of a full row. */
  readonly fullRow: number;

  readonly #emptyRow: string;
  /** From the bottom up, with one `CellKind` for each cell. They are strings so that a snapshot need not copy them. */
  readonly #cells: string[] = [];
  /** The same rows as bits, for collision tests. Bit `x` is set where the cell is filled. */
  readonly #masks: number[] = [];
  /** Whether each of those rows is garbage. The list may be shorter than the stack. */
  #isGarbage: boolean[] = [];

  /** The rows of `stack` run from top to bottom, as in a snapshot. */
  constructor({ columns, rows }: WellSize, stack: readonly string[] = []) {
    this.columns = columns;
    this.rows = rows;
    this.fullRow = (1 << columns) - 1;
    this.#emptyRow = '.'.repeat(columns);
    stack.forEach((row, index) => {
      for (let x = 0; x < columns; x++) {
        if (row[x] !== '.') this.#fill(x, stack.length - 1 - index, row[x] as CellKind);
      }
    });
  }

  /** The height of the stack, in rows. */
  get height(): number {
    return this.#masks.length;
  }

  get garbageRows(): number {
    return this.#isGarbage.filter(Boolean).length;
  }

  isGarbage(y: number): boolean {
    return !!this.#isGarbage[y];
  }

  /** From now on, the rows that have a grey cell count as garbage. */
  countGreyAsGarbage(): void {
    this.#isGarbage = this.#cells.map((row) => row.includes('X'));
  }

  /** Pushes the stack up by a row of garbage. */
  raise(hole: number): void {
    this.#cells.unshift(`${'X'.repeat(hole)}.`.padEnd(this.columns, 'X'));
    this.#masks.unshift(this.fullRow & ~(1 << hole));
    this.#isGarbage.unshift(true);
  }

  rowMask(y: number): number {
    return y < this.height ? this.#masks[y] : 0;
  }

  kindAt(x: number, y: number): CellKind {
    return y < this.height ? (this.#cells[y][x] as CellKind) : '.';
  }

  isFilled(x: number, y: number): boolean {
    return x < 0 || x >= this.columns || y < 0 || (this.rowMask(y) & (1 << x)) !== 0;
  }

  fits(shape: Shape, x: number, y: number): boolean {
    const left = x + shape.left;
    const bottom = y + shape.bottom;
    if (left < 0 || x + shape.right >= this.columns || bottom < 0) return false;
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

  /** The `y` of each full row, ascending. */
  fullRows(): number[] {
    const rows: number[] = [];
    for (let y = 0; y < this.height; y++) if (this.#masks[y] === this.fullRow) rows.push(y);
    return rows;
  }

  isEmptyApartFrom(rows: readonly number[]): boolean {
    return this.#masks.every((mask, y) => mask === 0 || rows.includes(y));
  }

  /** Turns the filled cells of these rows grey, or empties them. The rows stay where they are. */
  repaintRows(rows: readonly number[], kind: 'X' | '.'): void {
    for (const y of rows.filter((row) => row < this.height)) {
      this.#cells[y] = this.#cells[y].replace(/\w/g, kind);
      if (kind === '.') this.#masks[y] = 0;
    }
    this.#trim();
  }

  /** Takes out `rows`, which ascend, and lets the rest fall. */
  removeRows(rows: readonly number[]): void {
    rows.forEach((y, removed) => {
      this.#cells.splice(y - removed, 1);
      this.#masks.splice(y - removed, 1);
      this.#isGarbage.splice(y - removed, 1);
    });
    this.#trim();
  }

  empty(): void {
    this.#cells.length = this.#masks.length = this.#isGarbage.length = 0;
  }

  copy(): Board {
    const copy = new Board(this);
    copy.#cells.push(...this.#cells);
    copy.#masks.push(...this.#masks);
    copy.#isGarbage = this.#isGarbage.slice();
    return copy;
  }

  /** The rows of the stack, from top to bottom. */
  toRows(): string[] {
    return this.#cells.slice().reverse();
  }

  /** A mask for each row of the stack, from the bottom up. Bit `x` is set where the cell is filled. */
  toMasks(): number[] {
    return this.#masks.slice();
  }

  #fill(x: number, y: number, kind: CellKind): void {
    while (this.height <= y) {
      this.#cells.push(this.#emptyRow);
      this.#masks.push(0);
    }
    const row = this.#cells[y];
    this.#cells[y] = row.slice(0, x) + kind + row.slice(x + 1);
    this.#masks[y] |= 1 << x;
  }

  #trim(): void {
    while (this.#masks.at(-1) === 0) {
      this.#cells.pop();
      this.#masks.pop();
    }
  }
}
