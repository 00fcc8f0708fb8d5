// What a diagram shows, from any text but a fumen.
import { USUAL_SIZE } from '../../../core/engine/board.js';
import type { PieceType } from '../../../core/engine/piece.js';
import { readRow, requireLength, splitRows } from '../../../core/formats/board-text.js';
import type { FumenPage } from '../../../core/formats/fumen-setup.js';
import { messageOf, refuse } from '../../../core/formats/values.js';
import { isWikiMarkup, readWikiMarkup } from './wiki-markup.js';

export const PIECE_TYPES = 'IOTSZJLBR';
const MIN_COLUMNS = 4;
const MAX_COLUMNS = 24;
/** The tallest well, and what a board may reach above it. */
const MAX_BOARD_ROWS = 43;
const MIN_SHOWN_ROWS = 4;
const MIRRORED: Partial<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' };

export interface DiagramPage extends FumenPage {
  /** 10 unless it is given. */
  columns?: number;
}

export const columnsOf = (page: DiagramPage): number => page.columns ?? USUAL_SIZE.columns;

/** `read` checks a row and gives it in its usual spelling. */
function toPage(rows: string[], read: (row: string, number: number, columns: number) => string): DiagramPage {
  if (rows.length > MAX_BOARD_ROWS) refuse(`it has ${rows.length} rows, and the limit is ${MAX_BOARD_ROWS}`);
  // The commonest length is the width, so that a message blames the odd row. A tie goes to the usual well.
  const votes = (length: number): number => rows.filter((row) => row.length === length).length;
  const columns = rows.reduce((best, { length }) => (votes(length) > votes(best) ? length : best), USUAL_SIZE.columns);
  const board = rows.map((row, index) => read(row, index + 1, columns));
  if (columns < MIN_COLUMNS || columns > MAX_COLUMNS) {
    refuse(`its rows have ${columns} cells, and a row has ${MIN_COLUMNS} to ${MAX_COLUMNS}`);
  }
  const top = board.findIndex((row) => /[^.]/.test(row));
  return { board: top < 0 ? [] : board.slice(top), piece: null, comment: '', columns };
}

function readTextRow(row: string, number: number, columns: number): string {
  return readRow(row, number, { pieceTypes: PIECE_TYPES, columns });
}

function readWikiRow(row: string, number: number, columns: number): string {
  readTextRow(row.replaceAll('-', '.'), number, columns);
  return row;
}

/** Undoes what Markdown, editors and minifiers do to rows. */
function tidy(text: string): string {
  const bare = text
    .replace(/^[^\S\n]*(```|~~~)(?![.X]+$)[a-z][a-z-]*[^\S\n]*$/gm, '')
    .replace(/~~~/g, '')
    .replace(/\\(?=[_*#.|-]|$)/gm, '')
    .replaceAll('–', '--')
    .replaceAll('—', '---')
    .trim();
  // JSX and minifiers join lines with spaces. Ten cells in all are one row, as they are to the game.
  const words = bare.split(/[^\S\n]+/).map((word) => splitRows(word));
  const length = words[0][0]?.length;
  const areRows = length >= MIN_COLUMNS && words.every((rows) => rows.length === 1 && rows[0].length === length);
  return areRows && words.length * length !== USUAL_SIZE.columns ? words.join('/') : bare;
}

/** Reads board text or wiki markup. Bad text throws an error that names the cause. */
export function readBoardPages(text: string): DiagramPage[] {
  try {
    requireLength(text);
    if (isWikiMarkup(text)) return readWikiMarkup(text).map((rows) => toPage(rows, readWikiRow));
    return [toPage(splitRows(tidy(text)), readTextRow)];
  } catch (error) {
    refuse(`Bad board: ${messageOf(error)}.`);
  }
}

/** What the tallest page needs, and one more. */
export function rowsNeeded(pages: readonly DiagramPage[]): number {
  const heightOf = ({ board, piece }: DiagramPage): number =>
    Math.max(board.length, ...(piece?.cells.map(([, y]) => y + 1) ?? []));
  return pages.reduce((rows, page) => Math.max(rows, heightOf(page) + 1), MIN_SHOWN_ROWS);
}

export const mirrorPieces = (letters: string): string => letters.replace(/./g, (type) => MIRRORED[type] ?? type);

export function mirrorPage(page: DiagramPage): DiagramPage {
  const { board, piece } = page;
  return {
    ...page,
    board: board.map((row) => [...mirrorPieces(row)].reverse().join('')),
    piece: piece && {
      type: mirrorPieces(piece.type) as PieceType,
      cells: piece.cells.map(([x, y]) => [columnsOf(page) - 1 - x, y]),
    },
  };
}

/** The cells in view with the piece among them, from the bottom row up. */
export function cellsInView(page: DiagramPage, rows: number): string[][] {
  const { board, piece } = page;
  const cells: string[][] = [];
  for (let y = 0; y < rows; y++) cells.push([...(board[board.length - 1 - y] ?? '.'.repeat(columnsOf(page)))]);
  for (const [x, y] of piece?.cells ?? []) if (cells[y]?.[x]) cells[y][x] = piece!.type;
  return cells;
}

/** The wiki draws a row that is being cleared as all marks. */
export const isFull = (row: readonly string[]): boolean => /^(\w+|-+)$/.test(row.join(''));
