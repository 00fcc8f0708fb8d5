// The entry to the fumen reader, which loads as one chunk. It gives a game its setup, and a diagram its pages.
import { COLUMNS, paint, rowsOf, type FumenPiece } from './fumen-field.js';
import { DAMAGED, readPastedFumen, type PastedFumen } from './fumen-pages.js';
import { quizAfter, readQuiz, withoutQuiz, type Quiz } from './fumen-quiz.js';
import type { Page } from './fumen-reader.js';
import { MAX_PIECES } from './queue-text.js';
import { refuse } from './values.js';

/** In the form that `createGame` takes. */
export interface FumenSetup {
  board: string | null;
  queue: string | null;
  hold: string | null;
}

export interface FumenPage {
  /** Rows from the top of the stack, with the full ones and without the piece. `.` is empty and `X` grey. */
  board: string[];
  piece: FumenPiece | null;
  comment: string;
  /** The piece that the page's quiz holds. */
  hold: string | null;
  /** The pieces that the page's quiz has left, from the current one on. */
  next: string | null;
  /** The row under the floor. It is `null` if no page has anything there. */
  garbage: string | null;
  /** It is there only if the fumen asks for the classic colours. */
  classicColors?: true;
}

/** The letters of the held piece and of the queue at the start of a page. */
type Pieces = Record<'hold' | 'next', string>;

export interface PlayablePage extends Omit<FumenPage, keyof Pieces>, Pieces {
  /** It is without its quiz. */
  comment: string;
  /** The pieces are those of a quiz, and not just the ones that the following pages place. */
  isQuiz: boolean;
}

const lockedPiece = ({ piece, locks }: Page): string => (locks && piece?.type) || '';

/**
 * Whether `next` shows the stack that `page` leaves. Colours are ignored, since authors often grey the stack as they
 * go.
 */
function leadsTo({ field, piece, locks }: Page, next: Page): boolean {
  if (next.isUntouched) return true;
  const [left, shown] = [locks && piece ? paint(field, piece.cells, piece.type) : field, next.field].map((cells) => {
    const unfinishedRows = rowsOf(cells).filter((row) => row.includes('.'));
    return unfinishedRows.join('').replace(/^\.+/, '');
  });
  return left === shown || left.replace(/\w/g, 'X') === shown.replace(/\w/g, 'X');
}

/** What is left of the quiz on each page. Other tools also carry a quiz on, but take any words after it for pieces. */
function quizzesOf(pages: readonly Page[]): (Quiz | null)[] {
  let left: Quiz | null = null;
  return pages.map((page) => {
    const inherited = left?.queue || left?.hold ? left : (left?.following ?? null);
    const quiz = page.comment === null ? inherited : readQuiz(page.comment);
    const piece = lockedPiece(page);
    left = quiz && piece ? quizAfter(quiz, piece) : quiz;
    return quiz;
  });
}

/** A page has the pieces of its quiz, or else those that are locked from there on, until the stack is redrawn. */
function piecesOf(pages: readonly Page[], quizzes: readonly (Quiz | null)[]): Pieces[] {
  // Each page's queue is a slice of this one string. Building a string for each would take quadratic time.
  const played = pages.map(lockedPiece).join('');
  const pieces: Pieces[] = [];
  for (let page = pages.length - 1, start = played.length, end = start; page >= 0; page--) {
    if (pages[page + 1] && !leadsTo(pages[page], pages[page + 1])) end = start;
    start -= lockedPiece(pages[page]).length;
    const { hold = '', queue = played.slice(start, end) } = quizzes[page] ?? {};
    pieces.push({ hold, next: queue.slice(0, MAX_PIECES) });
  }
  return pieces.reverse();
}

function wordsOf(pages: readonly Page[]): string[] {
  let words = '';
  return pages.map(({ comment }) => (words = comment === null ? words : withoutQuiz(comment)));
}

export function blameFumen<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    refuse(`Bad fumen: ${error instanceof RangeError ? error.message : DAMAGED}.`);
  }
}

/** The synchronous form of `readFumen`. Importing it bundles the decoder. */
export function readFumenSetup(text: string): FumenSetup {
  return blameFumen(() => {
    const { pages, range } = readPastedFumen(text);
    const chosen = pages.slice(...range);
    const quizzes = quizzesOf(pages).slice(...range);
    const firstToPlay = chosen.find(({ piece }, index) => piece || quizzes[index]);
    const first = firstToPlay ?? chosen.find(({ field }) => rowsOf(field).length) ?? chosen[0];
    const { hold, next } = piecesOf(chosen, quizzes)[chosen.indexOf(first)];
    return { board: rowsOf(first.field).join('/') || null, queue: next || null, hold: hold || null };
  });
}

/** All that the pages in the fumen's range hold, but their comments. */
export function describePages({ pages, range }: PastedFumen): Omit<FumenPage, 'comment'>[] {
  const chosen = pages.slice(...range);
  const quizzes = quizzesOf(pages).slice(...range);
  const hasGarbage = chosen.some(({ field }) => /\w/.test(field.slice(-COLUMNS)));
  return chosen.map(({ field, piece }, index) => ({
    board: rowsOf(field),
    piece,
    hold: quizzes[index]?.hold || null,
    next: quizzes[index]?.queue.slice(0, MAX_PIECES) || null,
    garbage: hasGarbage ? field.slice(-COLUMNS) : null,
    ...(pages[0].hasClassicColors && { classicColors: true }),
  }));
}

/** The pages as a diagram shows them, each with the pieces for playing on from there. */
export function readPlayablePages(text: string): PlayablePage[] {
  return blameFumen(() => {
    const { pages, range } = readPastedFumen(text);
    const words = wordsOf(pages).slice(...range);
    const pieces = piecesOf(pages.slice(...range), quizzesOf(pages).slice(...range));
    return describePages({ pages, range }).map((page, index) => ({
      ...page,
      ...pieces[index],
      comment: words[index],
      isQuiz: !!(page.hold ?? page.next),
    }));
  });
}
