// What the editor holds. It is plain data that never changes: each edit makes a new draft, which shares the rest.
import { USUAL_SIZE } from '../../../core/engine/board.js';
import type { PlacedPiece } from '../../../core/position/position.js';
import type { MessageKey } from '../texts.js';
import type { Grid } from './grid.js';

export const PIECES = 'IOTSZJL';

export interface Page {
  readonly board: Grid;
  readonly marks: Grid;
  /** The piece in play, which is not part of `board`. */
  readonly piece: PlacedPiece | null;
  readonly comment: string;
  /** A pasted fumen's row under the floor. It is kept, but cannot be painted. */
  readonly garbage: string | null;
}

/** By name. An attribute that has no value, such as `hints`, is empty. */
export type Attributes = Readonly<Record<string, string>>;

/** A text that is not set is empty. */
export interface Draft {
  readonly columns: number;
  /** There is at least one. */
  readonly pages: readonly Page[];
  /** A pasted fumen asked for them. */
  readonly classicColors: boolean;
  readonly hold: string;
  readonly queue: string;
  readonly goal: string;
  readonly caption: string;
  /** The attributes of a pasted tag that the editor has no field for. They are copied with the same kind of tag. */
  readonly extras: { readonly diagram?: Attributes; readonly game?: Attributes };
  /** The start of what stood inside a pasted game, such as a slotted screen. No copy holds it, so each copy names it. */
  readonly lostContent: string;
}

export const EMPTY_PAGE: Page = { board: [], marks: [], piece: null, comment: '', garbage: null };

export const EMPTY_DRAFT: Draft = {
  columns: USUAL_SIZE.columns,
  pages: [EMPTY_PAGE],
  classicColors: false,
  hold: '',
  queue: '',
  goal: '',
  caption: '',
  extras: {},
  lostContent: '',
};

/** An edit or a copy that cannot be made, for a reason that the editor can give in any language. */
export class Refusal extends RangeError {
  readonly key: MessageKey;

  constructor(key: MessageKey) {
    super(key);
    this.key = key;
  }
}

const isSameData = (first: unknown, second: unknown): boolean =>
  first === second || JSON.stringify(first) === JSON.stringify(second);

export function isSameDraft({ pages, ...first }: Draft, { pages: others, ...second }: Draft): boolean {
  const hasSamePages = pages.length === others.length && pages.every((page, at) => isSameData(page, others[at]));
  return hasSamePages && isSameData(first, second);
}

export function heightOf({ board, marks, piece }: Page): number {
  return Math.max(board.length, marks.length, ...(piece?.cells.map(([, y]) => y + 1) ?? []));
}
