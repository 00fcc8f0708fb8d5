// Markdown takes some cells for its own signs. `ownText` leaves a trace where one may have been, and this puts it back.
import { USUAL_SIZE } from '../../../core/engine/board.js';
import { hasShortenedRun } from '../../../core/formats/typography.js';
import { refuse } from '../../../core/formats/values.js';
import { readBoardPages, type PartialPage } from '../picture/pages.js';

// Unicode reserves these characters for a program's own use, so no author's text has them.
/** The edge of emphasis: a `_`, a `*`, or nothing if the author meant it. */
export const EMPHASIS = '\ufdd0';
/** The edge of emphasis that can only have been made of asterisks, if the author did not mean it. */
export const STARRED = '\ufdd3';
/** A whole row of `_`, `-` or `*`. */
export const RULE = '\ufdd1';
/** The start of a heading or of a list's item, which may have cost its row some cells. */
export const BLOCK = '\ufdd2';

/** Grey that is not written as `*`. */
const OTHER_GREY = /[X#G@]/i;

export const withoutTraces = (text: string): string => text.replace(/[\ufdd0-\ufdd3]/g, '');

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
export function readTracedBoard(traced: string): PartialPage[] {
  const text = restoreRules(traced).replaceAll(BLOCK, '');
  const spellings = new Set(
    signsBehindEmphasis(traced).map((sign) => text.replaceAll(EMPHASIS, sign).replaceAll(STARRED, sign && '*')),
  );
  const readings = [...spellings].flatMap((spelling) => {
    try {
      return readBoardPages(spelling);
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
