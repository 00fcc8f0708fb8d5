// Finds a fumen in pasted text. White space may be a wrapped line or the end of the fumen, and only its pages can tell which.
import { readPasted } from './board-text.js';
import { readPages, type Page } from './fumen-reader.js';
import { unescapeLink } from './pasted-text.js';
import { refuse } from './values.js';

export const DAMAGED = 'it is cut short or damaged';

/** The size of each version's field, with its garbage row. */
const FIELD_CELLS: Partial<Record<string, number>> = { 115: 240, 110: 220 };
const FUMEN = /[vmd]\s*(1\s*\d\s*\d)\s*@([a-z\d+/?\s]*)(.*)/is;
/** A range such as `#2:3`. After a space it must have a colon, because "#1" may be part of a sentence. */
const PAGE_RANGE = /^(?:#|\s+#(?=\d*:))(\d*)(?::(\d*))?(?!\w)/;
const PLAIN_WORD = /^([A-Z]?[a-z]+)?$/;
/** Words do not begin as an unchanged field does, nor keep changing case. */
const LOOKS_LIKE_PAGES = /^vh|[a-z\d][A-Z].*[a-z\d][A-Z]/;

export interface PastedFumen {
  readonly pages: Page[];
  /** The part that a range such as `#2:3` names, as the arguments of `slice`. */
  readonly range: [start: number, end: number];
}

/** Decodes as many of the `words` as are pages, and says if that was all of them. */
function decodeWords(cells: number, words: string[]): { pages: Page[]; isAll: boolean } {
  const data = words.join('');
  if (!data) refuse('it has no pages');
  let length = 0;
  const gaps = words.map((word) => (length += word.length));
  const pages = readPages(data, cells);
  const ends = pages.map(({ end }) => end);
  const gapSet = new Set(gaps);
  // A submitted form turns each space into a plus.
  const canBeLast = ends.map((end) => gapSet.has(end) || data[end] === '+');

  // Words after the fumen may decode as a page by chance. Most can be told by their letters, or give impossible cells.
  const proseStart = gaps[words.map((word) => PLAIN_WORD.test(word)).lastIndexOf(false)];
  // Others run past the end of the field. Some real fumens do that too, but only by one cell.
  const beforeOvershoot = canBeLast.findIndex((can, index) => can && pages[index + 1]?.excess > 1);
  const lastPossible = beforeOvershoot < 0 ? canBeLast.lastIndexOf(true) : beforeOvershoot;
  const last = ends.includes(proseStart) ? ends.indexOf(proseStart) : lastPossible;
  if (last < 0) refuse(DAMAGED);

  const end = ends[last];
  const nextGap = gaps.find((gap) => gap > end);
  const [nextWord] = /[^+]+/.exec(data.slice(end, nextGap)) ?? [''];
  if (LOOKS_LIKE_PAGES.test(nextWord)) refuse(DAMAGED);
  return { pages: pages.slice(0, last + 1), isAll: end === data.length };
}

function readRange(text: string, count: number): PastedFumen['range'] {
  const [range, from, to] = PAGE_RANGE.exec(text) ?? [];
  const [first, last] = [Number(from || 1), Number(to || count)];
  if (first < 1 || first > Math.min(last, count))
    refuse(`it has pages 1 to ${count}, and none is in ${range?.trim().slice(0, 20)}`);
  return [first - 1, last];
}

export function readPastedFumen(pasted: string): PastedFumen {
  const text = readPasted(pasted);
  const [, digits, data, rest] = FUMEN.exec(unescapeLink(text)) ?? refuse('it has no mark such as "v115@"');
  const version = digits.replace(/\s/g, '');
  const cells = FIELD_CELLS[version] ?? refuse(`it has version ${version}, and only 115 and 110 can be read`);
  const { pages, isAll } = decodeWords(cells, data.replaceAll('?', '').split(/\s+/));
  const after = data.slice(data.trimEnd().length) + rest;
  return { pages, range: readRange(isAll ? after : '', pages.length) };
}
