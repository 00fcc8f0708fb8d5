// Markdown turns cells such as `_`, `*` and `-` into emphasis, rules or headings. `ownText` leaves a trace wherever it
// finds such an element, and this file works out which cells the author had written there.
import { USUAL_SIZE } from '../../../core/engine/board.js';
import { hasShortenedRun } from '../../../core/formats/typography.js';
import { refuse } from '../../../core/formats/values.js';
import type { PartialPage } from '../picture/pages.js';
import { BLOCK, EMPHASIS, RULE, STARRED } from './traces.js';

/** Grey that is not written as `*`. */
const OTHER_GREY = /[X#G@]/i;

/** The signs that emphasis may have been made of. A board is taken to have one way to write empty, and one for grey. */
function signsBehindEmphasis(text: string): string[] {
  const hasAsterisks = /[*\ufdd3]/.test(text);
  const mayBeEmpty = !/[-.·…–—]/.test(text);
  const mayBeGrey = hasAsterisks || (!mayBeEmpty && !OTHER_GREY.test(text));
  return ['', ...(mayBeEmpty ? ['_'] : []), ...(mayBeGrey ? ['*'] : [])];
}

/** A rule is an empty row, unless the board's other rows suggest that it was something else. Then its trace stays. */
function restoreRules(text: string): string {
  if (/[*\ufdd3]/.test(text)) return text;
  const belowTop = text.replace(/^[\s\ufdd1]+/, '');
  if (!belowTop) return text;
  return OTHER_GREY.test(text) && !/[.…]/.test(text) ? belowTop.replaceAll(RULE, '…') : belowTop;
}

/** Reads board text that has traces, if they can be put back in just one way. */
export function readTracedBoard(traced: string, read: (text: string) => PartialPage[]): PartialPage[] {
  const text = restoreRules(traced).replaceAll(BLOCK, '');
  const spellings = new Set(
    signsBehindEmphasis(traced).map((sign) => text.replaceAll(EMPHASIS, sign).replaceAll(STARRED, sign && '*')),
  );
  const readings = [...spellings].flatMap((spelling) => {
    try {
      return read(spelling);
    } catch {
      return [];
    }
  });
  // Rows that have all lost the same cells still make a board, though not one of the usual width.
  const usual = readings.filter(({ columns, board }) => columns === USUAL_SIZE.columns && board.length);
  const likely = usual.length || traced.includes(BLOCK) || hasShortenedRun(traced) ? usual : readings;
  if (likely.length === 1) return likely;
  refuse(
    'Bad board: Markdown made emphasis, a rule, a heading or a list of its cells; put the rows in a code fence or the board attribute.',
  );
}
