// Typography plugins turn a run of dots into an ellipsis, and one of hyphens into a dash. In a row those were empty cells.
import { refuse } from './values.js';

/** How many hyphens became an en dash, and how many an em dash. Plugins follow one of these two customs. */
const DASH_LENGTHS = [
  [2, 3],
  [1, 2],
];

export const hasShortenedRun = (row: string): boolean => /[…–—]/.test(row);

/**
 * Returns the text to put in place of each ellipsis. An ellipsis in the result stands for two dots or more. Some plugins
 * replace exactly three dots, some three or more, and some two or more. The dots that are left in the text tell which.
 */
export function meaningOfEllipsis(text: string): string {
  if (/…[.…]|\.…/.test(text)) return '...';
  return text.includes('..') ? '.…' : '…';
}

/** The row if every ellipsis was three dots, and the dashes follow the commoner custom. */
export const readLiterally = (row: string): string => row.replace(/[…—]/g, '...').replaceAll('–', '..');

export function refuseShortenedRow(number: number): never {
  refuse(
    `typography made "…" or a dash of the empty cells in row ${number}, and their number is lost; write them as "·"`,
  );
}

/** Gives the row its empty cells back, if there is just one way in which it has `columns` cells. */
export function restoreRuns(row: string, number: number, columns: number): string {
  if (!hasShortenedRun(row)) return row;
  const readings = DASH_LENGTHS.flatMap(([en, em]) => {
    const parts = row.replace(/[–—]/g, (dash) => '.'.repeat(dash === '–' ? en : em)).split('…');
    const spare = columns - parts.join('..').length;
    if (spare && (spare < 0 || parts.length === 1)) return [];
    // Spare cells could belong to any of several ellipses.
    return spare && parts.length > 2 ? refuseShortenedRow(number) : parts.join('.'.repeat(2 + spare));
  });
  return new Set(readings).size === 1 ? readings[0] : refuseShortenedRow(number);
}
