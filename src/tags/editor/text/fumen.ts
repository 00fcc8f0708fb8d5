import { COLUMNS, fieldOf, ROWS } from '../../../core/formats/fumen-field.js';
import { heightOf, Refusal, type Draft } from '../model/draft.js';
import { MAX_COMMENT_LENGTH, writeCommentedFumen } from './fumen-writer.js';

/** Only board text has letters for bombs and odd pieces. */
export const hasOnlyTetrominoes = ({ pages }: Draft): boolean =>
  !pages.some(({ board }) => /[BR]/.test(board.join('')));

export function fitsFumen(draft: Draft): boolean {
  const isLowEnough = draft.pages.every((page) => heightOf({ ...page, marks: [] }) <= ROWS);
  return draft.columns === COLUMNS && isLowEnough && hasOnlyTetrominoes(draft);
}

export function fumenOf(draft: Draft): string {
  if (!fitsFumen(draft)) throw new Refusal('noFumen');
  if (draft.pages.some(({ comment }) => escape(comment).length > MAX_COMMENT_LENGTH)) throw new Refusal('tooLong');
  return writeCommentedFumen(
    draft.pages.map(({ board, garbage, piece, comment }) => ({
      field: fieldOf(board, garbage ?? undefined),
      piece: piece && { type: piece.type, cells: piece.cells.map(([x, y]) => [x, y]), turns: 0 },
      comment,
    })),
    draft.classicColors,
  );
}

/** The comment by which a fumen names its pieces. It is empty if there are none, or if they are a pattern. */
export function quizOf({ hold, queue }: Pick<Draft, 'hold' | 'queue'>): string {
  return /^[IOTSZJL]+$/.test(hold + queue) ? `#Q=[${hold}](${queue.slice(0, 1)})${queue.slice(1)}` : '';
}
