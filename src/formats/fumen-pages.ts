// Finds a fumen in pasted text. White space may be a wrapped line or the end of the fumen, and only its pages can tell which.
import type { Page } from 'tetris-fumen/lib/decoder.js';
import { decode } from './fumen-decoder.js';
import { unescapeLink } from './pasted-text.js';
import { readText, refuse } from './values.js';

export const DAMAGED = 'it is cut short or damaged';

const MAX_CHARACTERS = 20_000;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** The size of each version's field, with its garbage row. */
const FIELD_CELLS: Partial<Record<string, number>> = { 115: 240, 110: 220 };
const UNCHANGED_CELL = 8;
const FUMEN = /[vmd]\s*(1\s*\d\s*\d)\s*@([a-z\d+/?\s]*)(.*)/is;
/** After a gap it needs its colon, because "#1" may be a word. */
const PAGE_RANGE = /^(?:#|\s+#(?=\d*:))(\d*)(?::(\d*))?(?!\w)/;
const PLAIN_WORD = /^([A-Z]?[a-z]+)?$/;
/** Words do not begin as an unchanged field does, nor keep changing case. */
const LOOKS_LIKE_PAGES = /^vh|[a-z\d][A-Z].*[a-z\d][A-Z]/;

export interface PastedFumen {
  readonly pages: Page[];
  /** The part that a range such as `#2:3` names, as the arguments of `slice`. */
  readonly range: [start: number, end: number];
}

/** Gives the offset after each well-formed page, or -1 where the fumen says that more must follow. */
function findPageEnds(data: string, cells: number): number[] {
  const ends: number[] = [];
  let offset = 0;
  let repeats = 0;
  const take = (length: number): number =>
    [...data.slice(offset, (offset += length))].reduceRight((sum, digit) => sum * 64 + DIGITS.indexOf(digit), 0);

  while (offset < data.length) {
    if (repeats) repeats--;
    else {
      // A field is runs of cells. An unchanged one is followed by the number of further pages that leave it out.
      let covered = 0;
      while (covered < cells) {
        const run = take(2);
        covered += (run % cells) + 1;
        if (run === (UNCHANGED_CELL + 1) * cells - 1) repeats = take(1);
      }
      if (covered > cells) break;
    }
    // The flag comes after 8 types, 4 rotations, the position and three other flags.
    const hasComment = Math.floor(take(3) / (8 * 4 * cells * 2 ** 3)) % 2;
    const commentLength = hasComment ? take(2) : 0;
    offset += Math.ceil(commentLength / 4) * 5;
    if (offset <= data.length) ends.push(repeats && offset < data.length ? -1 : offset);
  }
  return ends;
}

function hasSoundCells({ field }: Page): boolean {
  try {
    field.str();
    return true;
  } catch {
    return false;
  }
}

/** Decodes as many of the `words` as are pages, and says if that was all of them. */
function decodeWords(version: string, cells: number, words: string[]): { pages: Page[]; isAll: boolean } {
  const data = words.join('');
  if (!data) refuse('it has no pages');
  let length = 0;
  const gaps = words.map((word) => (length += word.length));
  const ends = findPageEnds(data, cells);
  // A form writes each space as a plus.
  const canBeLast = ends.map((end) => gaps.includes(end) || data[end] === '+');

  // Words may have the form of a page by chance. Mostly they are plain to see, or leave cells that are no colour.
  const proseStart = gaps[words.map((word) => PLAIN_WORD.test(word)).lastIndexOf(false)];
  const limit = ends.includes(proseStart) ? ends.indexOf(proseStart) : canBeLast.lastIndexOf(true);
  if (limit < 0) refuse(DAMAGED);
  const pages = decode(`v${version}@${data.slice(0, ends[limit])}`);
  const unsound = pages.findIndex((page) => !hasSoundCells(page));
  const last = canBeLast.slice(0, unsound < 0 ? pages.length : unsound).lastIndexOf(true);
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
  if (first < 1 || first > Math.min(last, count)) refuse(`it has pages 1 to ${count}, and none is in ${range?.trim()}`);
  return [first - 1, last];
}

export function readPastedFumen(pasted: string): PastedFumen {
  const text = readText(pasted);
  if (text.length > MAX_CHARACTERS) refuse('it is longer than the limit of 20,000 characters');
  const [, digits, data, rest] = FUMEN.exec(unescapeLink(text)) ?? refuse('it has no mark such as "v115@"');
  const version = digits.replace(/\s/g, '');
  const cells = FIELD_CELLS[version] ?? refuse(`it has version ${version}, and only 115 and 110 can be read`);
  const { pages, isAll } = decodeWords(version, cells, data.replaceAll('?', '').split(/\s+/));
  const after = data.slice(data.trimEnd().length) + rest;
  return { pages, range: readRange(isAll ? after : '', pages.length) };
}
