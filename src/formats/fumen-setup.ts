import type { Page } from 'tetris-fumen/lib/decoder.js';
import { DAMAGED, readPastedFumen } from './fumen-pages.js';
import { quizAfter, readQuiz, type Quiz } from './fumen-quiz.js';
import { MAX_PIECES } from './queue-text.js';
import { refuse } from './values.js';

/** In the form that `createGame` takes. */
export interface FumenSetup {
  board: string | null;
  queue: string | null;
  hold: string | null;
}

function boardOf(field: Page['field']): string {
  return field.str({ reduced: true, separator: '/', garbage: false }).replaceAll('_', '.');
}

function lockedPiece({ operation, flags }: Page): string {
  return (flags.lock && operation?.type) || '';
}

/** Which cells are filled once full rows have gone. Colours are left out, since authors often grey the stack as they go. */
function shapeOf(field: Page['field'], piece?: Page['operation']): string {
  field.fill(piece, true);
  field.clearLine();
  return boardOf(field).replace(/\w/g, 'X');
}

/** The pieces that the pages lock, for as long as each page follows from the one before. */
function playedPieces(pages: Page[]): string {
  const redrawn = pages.slice(1).findIndex((page, index) => {
    const { field, operation, flags } = pages[index];
    return shapeOf(page.field) !== shapeOf(field, flags.lock ? operation : undefined);
  });
  return (redrawn < 0 ? pages : pages.slice(0, redrawn + 1)).map(lockedPiece).join('');
}

/** A page may inherit its quiz. The decoder plays that on, but takes any words after it for pieces. */
function quizAt(pages: Page[], { index, refs }: Page): Quiz | null {
  const source = refs.comment ?? index;
  const quiz = readQuiz(pages[source].comment);
  const left = quiz && pages.slice(source, index).map(lockedPiece).filter(Boolean).reduce(quizAfter, quiz);
  return source === index || left?.queue || left?.hold ? left : null;
}

/** As `readFumen`, but at once: whoever imports this pays for the decoder. */
export function readFumenSetup(text: string): FumenSetup {
  try {
    const { pages, range } = readPastedFumen(text);
    const chosen = pages.slice(...range);
    const first =
      chosen.find((page) => page.operation || quizAt(pages, page)) ??
      chosen.find(({ field }) => boardOf(field)) ??
      chosen[0];
    const quiz = quizAt(pages, first);
    const queue = quiz?.queue ?? playedPieces(chosen.slice(chosen.indexOf(first)));
    return { board: boardOf(first.field) || null, queue: queue.slice(0, MAX_PIECES) || null, hold: quiz?.hold || null };
  } catch (error) {
    refuse(`Bad fumen: ${error instanceof RangeError ? error.message : DAMAGED}.`);
  }
}
