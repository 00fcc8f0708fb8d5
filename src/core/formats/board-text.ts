import type { WellSize } from '../engine/board.js';
import { isFumen, visibleText } from './pasted-text.js';
import { hasShortenedRun, meaningOfEllipsis, restoreRuns } from './typography.js';
import { quote, readText, refuse, requireLength } from './values.js';

/** How many rows a board may reach above the well. */
const HIDDEN_ROWS = 3;
/** The letters for the coloured squares, in the order of their code points from 🟥 to 🟫. */
const SQUARE_COLOURS = 'ZJLOSTX';
const FIRST_SQUARE = 0x1f7e5;

/**
 * The limit for a board, a queue, a goal, wiki markup or a fumen. It has room for a long game with a comment on every
 * page.
 */
export const MAX_PASTED_LENGTH = 250_000;

/** What a board or a queue has to fit. */
export interface Fit extends WellSize {
  /** The letters that the rule set knows. */
  readonly pieceTypes: string;
}

/** Checks the type and the length of a text that may be long. Call it before parsing one. */
export function readPasted(value: unknown): string {
  return readText(requireLength(value, MAX_PASTED_LENGTH));
}

/** Drops invisible marks, and makes full-width letters ordinary ones. An ellipsis stays, as it need not be three dots. */
export function plainText(pasted: string): string {
  // Normalising sorts each run of combining marks in quadratic time, so it is given short pieces.
  return visibleText(pasted).replace(/[^…]{1,32}/gu, (piece) => piece.normalize('NFKC'));
}

/**
 * Splits board text into rows, with `.` for empty and `X` for grey. The rows are unchecked, and may hold ellipses and
 * dashes.
 */
export function splitRows(value: unknown): string[] {
  const written = plainText(readPasted(value));
  const ellipsis = meaningOfEllipsis(written);
  const text = written.replace(/[_\-·□]/g, '.');
  // The first of these that the text uses means "empty". Any other black or white square is a grey cell.
  const empty = hasShortenedRun(text) ? '.' : (['.', '⬛', '⬜'].find((cell) => text.includes(cell)) ?? '.');
  const rows = text
    .replaceAll(empty, '.')
    .replace(/[#G*@■█⬛⬜]/gi, 'X')
    .replace(/[🟥-🟫]/gu, (square) => SQUARE_COLOURS[Number(square.codePointAt(0)) - FIRST_SQUARE])
    .split(/[/\n\r\u2028\u2029]/)
    .map((row) => row.replace(/[\s,|`]/g, ''))
    // No well is three cells wide, so an ellipsis on its own is always a whole empty row.
    .map((row) => (row === '…' ? row : row.replaceAll('…', ellipsis)))
    .filter(Boolean);
  // Solvers' files begin with a number of rows.
  return rows.length > 1 && /^\d\d?$/.test(rows[0]) ? rows.slice(1) : rows;
}

const isFull = (row: string): boolean => !row.includes('.') && !hasShortenedRun(row);

/** The numbers, from 1 at the top, of the rows that `readBoardText` drops for being full. */
export function findFullRows(value: unknown): number[] {
  return splitRows(value).flatMap((row, index) => (isFull(row) ? [index + 1] : []));
}

/**
 * Returns the board as it is played: capitals and dots, with `/` between rows, and without full rows or empty top rows.
 * An empty board is `null`.
 */
export function readBoardText(value: unknown, fit: Fit): string | null {
  if (isFumen(value)) refuse('this is a fumen, which readFumen turns into board text');
  const rows = splitRows(value);
  const limit = fit.rows + HIDDEN_ROWS;
  if (rows.length > limit) refuse(`it has ${rows.length} rows, and the limit is ${limit}`);

  const played = rows.map((row, index) => readRow(row, index + 1, fit)).filter((row) => !isFull(row));
  const top = played.findIndex((row) => /\w/.test(row));
  return top < 0 ? null : played.slice(top).join('/');
}

export function readRow(written: string, number: number, { pieceTypes, columns }: Omit<Fit, 'rows'>): string {
  const row = restoreRuns(written, number, columns);
  const stray = new RegExp(`[^.X${pieceTypes}]`, 'iu').exec(row);
  if (stray) refuse(`row ${number} has ${quote(stray[0])}, but a cell is ".", "_", "#", "X" or one of ${pieceTypes}`);
  if (row.length !== columns) refuse(`row ${number} has ${row.length} cells, not ${columns}`);
  return row.toUpperCase();
}
