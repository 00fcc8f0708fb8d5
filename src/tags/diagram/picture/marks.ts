// The text of `marks`: rows like a board's, with a `;` before each further page.
import { plainText, readPasted } from '../../../core/formats/board-text.js';
import { restoreRuns } from '../../../core/formats/typography.js';
import { blame, messageOf, quote, refuse } from '../../../core/formats/values.js';
import { MAX_SHOWN_ROWS, withoutEmptyTop } from './rows.js';

const MAX_PAGES = 30_000;

function splitMarkRows(page: string, columns: number): string[] {
  return page.split(/[/\n\r\u2028\u2029]/).flatMap((line) => {
    // JSX and minifiers join lines with spaces.
    const words = line.trim().split(/\s+/);
    const rows = words.every(({ length }) => length === columns) ? words : [line.replace(/[\s,|`]/g, '')];
    return rows.filter(Boolean);
  });
}

function readMarkRow(written: string, number: number, columns: number): string {
  const row = restoreRuns(written, number, columns);
  const stray = /[^.IOTSZJLX\d*]/iu.exec(row);
  if (stray) {
    const place = `row ${number}, column ${stray.index + 1}`;
    refuse(`${place} has ${quote(stray[0])}, but a mark is ".", a digit, "x", "*" or one of IOTSZJL`);
  }
  if (row.length !== columns) refuse(`row ${number} has ${row.length} cells, not ${columns}`);
  return row.toUpperCase().replaceAll('X', 'x');
}

/**
 * Gives each page's rows from the top down, without empty rows at the top. A cell is one of `.IOTSZJL`, a digit, `x` or
 * `*`. `columns` is the width of every page, or a list of widths. Bad text throws an error that names the place.
 */
export function readMarks(text: string, columns: number | readonly number[]): string[][] {
  return blame('marks', () => {
    const pages = plainText(readPasted(text))
      .replace(/[_\-·□]/g, '.')
      .replaceAll('×', 'x')
      .split(';');
    if (pages.length > MAX_PAGES) refuse('they have more than the limit of 30,000 pages');
    const read = pages.map((page, index) => {
      const width = typeof columns === 'number' ? columns : (columns[index] ?? columns[0]);
      const rows = splitMarkRows(page, width);
      if (rows.length > MAX_SHOWN_ROWS)
        refuse(`page ${index + 1} has ${rows.length} rows, and the limit is ${MAX_SHOWN_ROWS}`);
      try {
        return withoutEmptyTop(rows.map((row, at) => readMarkRow(row, at + 1, width)));
      } catch (error) {
        refuse(`page ${index + 1}, ${messageOf(error)}`);
      }
    });
    while (read.at(-1)?.length === 0) read.pop();
    return read;
  });
}

/** The shortest text that `readMarks` reads as these pages. It is empty if nothing is marked. */
export function writeMarks(pages: readonly (readonly string[])[]): string {
  const texts = pages.map((rows) => withoutEmptyTop(rows).join('/'));
  while (texts.at(-1) === '') texts.pop();
  return texts.join(';');
}
