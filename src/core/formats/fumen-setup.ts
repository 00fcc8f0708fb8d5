// All the fumen reading, which loads as one chunk: where play starts, and the pages as a diagram shows them.
import { commentsOf } from './fumen-comments.js';
import { fieldAfter, rowsOf, type FumenPiece } from './fumen-field.js';
import { DAMAGED, readPastedFumen } from './fumen-pages.js';
import { quizAfter, readQuiz, type Quiz } from './fumen-quiz.js';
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
}

export interface OpenFumen {
  readonly pages: FumenPage[];
  /** Where play starts from the page with this index. */
  setupAt(index: number): FumenSetup;
}

/** A page, with what is left of its quiz. */
type QuizPage = Page & { readonly quiz: Quiz | null };

const lockedPiece = ({ piece, locks }: Page): string => (locks && piece?.type) || '';

/** Which cells are filled once full rows have gone. Colours are left out, since authors often grey the stack as they go. */
function shapeOf(field: string, piece: FumenPiece | null): string {
  return rowsOf(fieldAfter(field, piece)).join('').replace(/\w/g, 'X');
}

/** The pieces that the pages lock, for as long as each page follows from the one before. */
function playedPieces(pages: readonly Page[]): string {
  let pieces = '';
  let expected = '';
  for (const page of pages) {
    if (pieces.length === MAX_PIECES || (page !== pages[0] && shapeOf(page.field, null) !== expected)) break;
    pieces += lockedPiece(page);
    expected = shapeOf(page.field, page.locks ? page.piece : null);
  }
  return pieces;
}

/** A page may inherit its quiz. Other tools play that on too, but take any words after it for pieces. */
function withQuizzes(pages: readonly Page[]): QuizPage[] {
  let left: Quiz | null = null;
  return pages.map((page) => {
    const inherited = left?.queue || left?.hold ? left : null;
    const quiz = page.comment === null ? inherited : readQuiz(page.comment);
    const piece = lockedPiece(page);
    left = quiz && piece ? quizAfter(quiz, piece) : quiz;
    return { ...page, quiz };
  });
}

function setupFrom(pages: readonly QuizPage[], index: number): FumenSetup {
  const { field, quiz } = pages[index];
  const queue = quiz?.queue.slice(0, MAX_PIECES) ?? playedPieces(pages.slice(index));
  return { board: rowsOf(field).join('/') || null, queue: queue || null, hold: quiz?.hold || null };
}

function blameFumen<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    refuse(`Bad fumen: ${error instanceof RangeError ? error.message : DAMAGED}.`);
  }
}

/** As `readFumen`, but at once: whoever imports this pays for the decoder. */
export function readFumenSetup(text: string): FumenSetup {
  return blameFumen(() => {
    const { pages, range } = readPastedFumen(text);
    const chosen = withQuizzes(pages).slice(...range);
    const first = chosen.find(({ piece, quiz }) => piece || quiz) ?? chosen.find(({ field }) => rowsOf(field).length);
    return setupFrom(chosen, first ? chosen.indexOf(first) : 0);
  });
}

export function openFumen(text: string): OpenFumen {
  return blameFumen(() => {
    const { pages, range } = readPastedFumen(text);
    const comments = commentsOf(pages);
    const shown = pages.map(({ field, piece }, index) => ({ board: rowsOf(field), piece, comment: comments[index] }));
    return { pages: shown.slice(...range), setupAt: (index) => setupFrom(withQuizzes(pages).slice(...range), index) };
  });
}
