import { WIDTH } from '../engine/board.js';
import { unwrap, visibleText } from './pasted-text.js';
import { quote, readText, refuse } from './values.js';

const MAX_ROWS = 23;

/** Every fumen has a version mark such as `v115@`, which board text never has. */
export function isFumen(value: unknown): value is string {
  return typeof value === 'string' && /[vmd]1\d\d@/i.test(unwrap(value));
}

/**
 * Gives the board as it is played: capitals and dots, with `/` between rows, and without full rows or empty top rows.
 * An empty board is `null`.
 */
export function readBoardText(value: unknown, pieceTypes: string): string | null {
  if (isFumen(value)) refuse('this is a fumen, which readFumen turns into board text');
  const rows = visibleText(readText(value))
    .split(/[/\n\r\u2028\u2029]/)
    .map((row) => row.trim())
    .filter(Boolean);
  if (rows.length > MAX_ROWS) refuse(`it has ${rows.length} rows, and the limit is ${MAX_ROWS}`);

  const played = rows.map((row, index) => readRow(row, index + 1, pieceTypes)).filter((row) => row.includes('.'));
  const top = played.findIndex((row) => /\w/.test(row));
  return top < 0 ? null : played.slice(top).join('/');
}

function readRow(text: string, number: number, pieceTypes: string): string {
  // Editors turn three dots into an ellipsis.
  const row = text.replaceAll('…', '...');
  const stray = new RegExp(`[^._#X${pieceTypes}]`, 'iu').exec(row);
  if (stray) refuse(`row ${number} has ${quote(stray[0])}, but a cell is ".", "_", "#", "X" or one of ${pieceTypes}`);
  if (row.length !== WIDTH) refuse(`row ${number} has ${row.length} cells, not ${WIDTH}`);
  return row.toUpperCase().replaceAll('_', '.').replaceAll('#', 'X');
}
