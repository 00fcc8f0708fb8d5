import { Quiz } from './fumen-decoder.js';
import { KINDS } from './fumen-field.js';
import type { Page } from './fumen-reader.js';

function parseQuiz(comment: string): Quiz | null {
  try {
    return Quiz.isQuizComment(comment) ? new Quiz(comment) : null;
  } catch {
    return null;
  }
}

function playQuiz(quiz: Quiz, { piece, locks }: Page): Quiz {
  if (!locks || !quiz.canOperate()) return quiz;
  if (!piece) return quiz.format();
  try {
    const next = quiz.nextIfEnd();
    return next.operate(next.getOperation(KINDS.indexOf(piece.type)));
  } catch {
    // The page plays a piece that the quiz does not offer.
    return quiz.format();
  }
}

/** A page without a comment shows the one before, and a quiz there loses the pieces that have been played. */
export function commentsOf(pages: readonly Page[]): string[] {
  let comment = '';
  let quiz: Quiz | null = null;
  /** The quiz that `comment` was made from. Pages that leave it alone share one text. */
  let shown: Quiz | null = null;
  return pages.map((page) => {
    if (page.comment !== null) quiz = parseQuiz((comment = page.comment));
    else if (quiz && quiz !== shown) comment = (shown = quiz).format().toString();
    quiz &&= playQuiz(quiz, page);
    return comment;
  });
}
