// Comments as other tools show them. This needs tetris-fumen, so it stands apart from what games and diagrams load.
import { Quiz } from './fumen-decoder.js';
import { KINDS } from './fumen-field.js';
import { readPastedFumen } from './fumen-pages.js';
import type { Page } from './fumen-reader.js';
import { blameFumen, describePages, type FumenPage } from './fumen-setup.js';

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
function commentsOf(pages: readonly Page[]): string[] {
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

/** The synchronous form of `readFumenPages`. */
export function readCommentedPages(text: string): FumenPage[] {
  return blameFumen(() => {
    const fumen = readPastedFumen(text);
    const comments = commentsOf(fumen.pages).slice(...fumen.range);
    return describePages(fumen).map(({ board, piece, ...rest }, index) => ({
      board,
      piece,
      comment: comments[index],
      ...rest,
    }));
  });
}
