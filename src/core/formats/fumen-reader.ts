// Turns a fumen's digits into pages, in one pass.
import type { PieceType } from '../engine/piece.js';
import { cellsAt, COLUMNS, convertRotation, DIGITS, EMPTY_FIELD, FIELD_CELLS } from './fumen-field.js';
import { fieldAfter, FLAGS, KINDS, UNCHANGED, type FumenPiece } from './fumen-field.js';
import { refuse } from './values.js';

export const MAX_PAGES = 30_000;
/** A comment is written in the characters from the space on, four to a number. */
const COMMENT_BASE = 96;
const SPACE = 32;

export interface Page {
  readonly field: string;
  readonly piece: FumenPiece | null;
  readonly locks: boolean;
  /** Only the first page's value has an effect. */
  readonly hasClassicColors: boolean;
  /** Its field is just what the piece before left: nothing was drawn, raised or mirrored. */
  readonly isUntouched: boolean;
  /** `null` where the page keeps the comment before. */
  readonly comment: string | null;
  /** How many cells its last run has beyond the end of the field. */
  readonly excess: number;
  /** The offset after the page, or -1 where the fumen says that more must follow. */
  readonly end: number;
}

class Reader {
  offset = 0;
  /** How many further pages leave their field out, because it is unchanged. */
  repeats = 0;
  /** The `excess` of the field that was read last. See `Page`. */
  excess = 0;
  readonly #data: string;
  readonly #cells: number;

  constructor(data: string, cells: number) {
    this.#data = data;
    this.#cells = cells;
  }

  /** A field is runs of changes. It is `null` if they change cells far past its end, or leave a cell that is no colour. */
  field(before: string): string | null {
    this.excess = 0;
    if (this.repeats) {
      this.repeats--;
      return before;
    }
    const cells = this.#cells;
    let field = before.slice(0, FIELD_CELLS - cells);
    while (field.length < FIELD_CELLS && this.offset < this.#data.length) {
      const run = this.#number(2);
      const change = Math.floor(run / cells) - UNCHANGED;
      const length = (run % cells) + 1;
      // Some writers make the last run too long, and other readers drop the excess.
      this.excess = field.length + length - FIELD_CELLS;
      if (change && this.excess > COLUMNS) return null;
      if (!change && length === cells) this.repeats = this.#number(1);
      const old = before.slice(field.length, field.length + length);
      field += change ? old.replace(/./g, (kind) => KINDS[KINDS.indexOf(kind) + change] ?? '?') : old;
    }
    return field.includes('?') ? null : field;
  }

  /** One number holds the piece's type, rotation and place, and then the flags. */
  action(): { piece: FumenPiece | null; flags: number } {
    const action = this.#number(3);
    const cells = this.#cells;
    const type = KINDS[action & 7];
    const place = (action >> 5) % cells;
    const flags = Math.floor((action >> 5) / cells);
    if (type === '.') return { piece: null, flags };
    const y = cells / COLUMNS - 2 - Math.floor(place / COLUMNS);
    const turns = convertRotation((action >> 3) & 3);
    return { piece: { type: type as PieceType, cells: cellsAt(type, turns, [place % COLUMNS, y]) }, flags };
  }

  comment(): string {
    const length = this.#number(2);
    let text = '';
    while (text.length < length) {
      const group = this.#number(5);
      for (let at = 0; at < 4; at++) text += String.fromCharCode(SPACE + ((group / COMMENT_BASE ** at) % COMMENT_BASE));
    }
    // Fumens are written with `escape`, whose %uXXXX nothing newer reads.
    return unescape(text.slice(0, length));
  }

  #number(digits: number): number {
    let value = 0;
    for (let at = 0; at < digits; at++) value += DIGITS.indexOf(this.#data.charAt(this.offset++)) * 64 ** at;
    return value;
  }
}

/** Reads pages until the data ends or stops making sense. `cells` is the size of this version's field. */
export function readPages(data: string, cells: number): Page[] {
  const reader = new Reader(data, cells);
  const pages: Page[] = [];
  let before = EMPTY_FIELD;
  let wasMoved = false;
  while (reader.offset < data.length) {
    const field = reader.field(before);
    const { piece, flags } = reader.action();
    const comment = flags & FLAGS.comment ? reader.comment() : null;
    const { offset, repeats, excess } = reader;
    if (field === null || offset > data.length) break;
    if (pages.length === MAX_PAGES) refuse('it has more than the limit of 30,000 pages');
    const end = repeats && offset < data.length ? -1 : offset;
    const isUntouched = field === before && !wasMoved;
    const [locks, hasClassicColors] = [!(flags & FLAGS.unlocked), !(flags & FLAGS.color)];
    pages.push({ field, piece, locks, hasClassicColors, isUntouched, comment, excess, end });
    wasMoved = !!(flags & (FLAGS.rise | FLAGS.mirror));
    before = fieldAfter(field, piece, flags);
  }
  return pages;
}
