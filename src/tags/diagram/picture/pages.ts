// A diagram's pages, and how they are read from board text and wiki markup. Fumens have their own reader.
import { USUAL_SIZE } from '../../../core/engine/board.js';
import type { Cell, PieceType } from '../../../core/engine/piece.js';
import { readPasted, readRow, splitRows } from '../../../core/formats/board-text.js';
import { hasShortenedRun, readLiterally, refuseShortenedRow } from '../../../core/formats/typography.js';
import { blame, refuse } from '../../../core/formats/values.js';
import type { Position } from '../../../core/position/position.js';
import { MAX_COLUMNS, MIN_COLUMNS, mirrorPieces, mirrorRow } from './rows.js';
import { isWikiMarkup, readWikiMarkup, type Warn, type WikiField } from './wiki-markup.js';

export const PIECE_TYPES = 'IOTSZJLBR';
/** The tallest well, and what a board may reach above it. */
const MAX_BOARD_ROWS = 43;
const MIN_SHOWN_ROWS = 4;
const CODE_FENCE = /^\s*(```|~~~)[a-z][a-z-]*\s*$/;

/** The room beside the well. It is the same on every page, so that the picture keeps its size. */
interface Sides {
  readonly hasHold: boolean;
  /** How many pieces there is room for. */
  readonly next: number;
}

export interface DiagramPage extends Omit<Position, 'marks'> {
  readonly comment: string;
  /** Digits, crosses, rings and ghosts, in the form that `readMarks` gives. Wiki markup also has `-`, an outline. */
  readonly overlay?: readonly string[];
  /** The row under the floor. */
  readonly garbage?: string | null;
  readonly classicColors?: boolean;
  /** The author gave `next`, so it is drawn. Otherwise `next` holds the later pages' pieces, for "Play from here". */
  readonly isQuiz?: boolean;
  readonly sides?: Sides;
}

/** As much of a page as its source gives. */
export type PartialPage = Pick<DiagramPage, 'board'> & Partial<DiagramPage>;

/** Fills in the defaults. Every page gets the rows that the tallest one needs, and one more. */
export function completePages(pages: readonly PartialPage[]): DiagramPage[] {
  const heightOf = ({ board, piece }: PartialPage): number =>
    Math.max(board.length, ...(piece?.cells.map(([, y]) => y + 1) ?? []));
  const rows = pages.reduce((most, page) => Math.max(most, heightOf(page) + 1), MIN_SHOWN_ROWS);
  const defaults = { ...USUAL_SIZE, rows, piece: null, hold: '', next: '', comment: '' };
  return pages.map((page) => ({ ...defaults, ...page }));
}

/** The commonest length is the width, so that a message blames the odd row. A tie goes to the usual well. */
function widthOf(rows: readonly string[]): number {
  const intact = rows.filter((row) => !hasShortenedRun(row));
  // Editors turn "..." into "…". If that happened in every row the width is unknown, so only the usual one is accepted.
  if (!intact.length && rows.some((row) => readLiterally(row).length !== USUAL_SIZE.columns)) refuseShortenedRow(1);
  const votes = (length: number): number => intact.filter((row) => row.length === length).length;
  return intact.reduce((best, { length }) => (votes(length) > votes(best) ? length : best), USUAL_SIZE.columns);
}

/** Checks the rows and drops the empty ones at the top. */
function readPage(rows: string[]): PartialPage {
  if (rows.length > MAX_BOARD_ROWS) refuse(`it has ${rows.length} rows, and the limit is ${MAX_BOARD_ROWS}`);
  const columns = widthOf(rows);
  const fit = { pieceTypes: PIECE_TYPES, columns };
  const board = rows.map((row, index) => readRow(row, index + 1, fit));
  if (columns < MIN_COLUMNS || columns > MAX_COLUMNS) {
    refuse(`its rows have ${columns} cells, and a row has ${MIN_COLUMNS} to ${MAX_COLUMNS}`);
  }
  const top = rows.findIndex((row) => /\w/.test(row));
  return { board: top < 0 ? [] : board.slice(top), columns };
}

/** Undoes what Markdown, editors and minifiers do to rows. */
function tidy(text: string): string {
  const bare = text
    .replace(/.+/g, (line) => (CODE_FENCE.test(line) ? '' : line))
    .replace(/~~~/g, '')
    .replace(/\\(?=[_*#.|-]|$)/gm, '')
    .trim();
  // JSX and minifiers join lines with spaces. Ten cells in all are one row, as they are to the game.
  const words = bare.split(/[^\S\n]+/);
  const rows = words.map((word) => splitRows(word));
  const { length } = rows.flat().find((row) => !hasShortenedRun(row)) ?? '';
  const fits = (row: string): boolean => (hasShortenedRun(row) ? length === USUAL_SIZE.columns : row.length === length);
  const areRows = length >= MIN_COLUMNS && rows.every((found) => found.length === 1 && fits(found[0]));
  return areRows && words.length * length !== USUAL_SIZE.columns ? words.join('/') : bare;
}

/** Like `readBoardPages`, but the caller brings the reader of wiki markup. The element loads that only on demand. */
export function readPagesWith(pasted: string, readWiki?: (text: string) => WikiField[]): PartialPage[] {
  return blame('board', () => {
    const text = readPasted(pasted);
    if (!readWiki || !isWikiMarkup(text)) return [readPage(splitRows(tidy(text)))];
    return readWiki(text).map(({ rows, overlay }) => ({ ...readPage(rows), overlay }));
  });
}

/** Reads board text or wiki markup. Bad text throws an error that names the cause. */
export function readBoardPages(pasted: string, warn: Warn = console.warn): PartialPage[] {
  return readPagesWith(pasted, (text) => readWikiMarkup(text, warn));
}

export function mirrorPage(page: DiagramPage): DiagramPage {
  const { columns, board, piece, hold, next, overlay, garbage } = page;
  const mirrorCell = ([x, y]: Cell): Cell => [columns - 1 - x, y];
  return {
    ...page,
    board: board.map(mirrorRow),
    overlay: overlay?.map(mirrorRow),
    garbage: garbage && mirrorRow(garbage),
    piece: piece && { type: mirrorPieces(piece.type) as PieceType, cells: piece.cells.map(mirrorCell) },
    hold: mirrorPieces(hold),
    next: mirrorPieces(next),
  };
}

/** The cells in view, from the bottom row up. They include the piece. */
export function cellsInView({ columns, rows, board, piece }: DiagramPage): string[][] {
  const cells: string[][] = [];
  for (let y = 0; y < rows; y++) cells.push([...(board[board.length - 1 - y] ?? '.'.repeat(columns))]);
  for (const [x, y] of piece?.cells ?? []) if (cells[y]?.[x]) cells[y][x] = piece!.type;
  return cells;
}

export const isFull = (row: readonly string[]): boolean => !row.includes('.');
