// The game's own writer has no comments, and every page with the classic script would pay for them.
import { DIGITS, EMPTY_FIELD, FIELD_CELLS, fieldAfter, FLAGS } from '../../../core/formats/fumen-field.js';
import { numberOfPiece, writeField, writeNumber, type PageToWrite } from '../../../core/formats/fumen-writer.js';

/** After `escape`, as two digits count it. */
export const MAX_COMMENT_LENGTH = 4095;
const MAX_REPEATS = 63;
/** A comment is written in the characters from the space on, four to a number. */
const COMMENT_BASE = 96;
const SPACE = 32;
/** How many values a piece's place, rotation and type take together. The flags come above them. */
const PIECE_VALUES = FIELD_CELLS * 4 * 8;

function writeComment(comment: string): string {
  const text = escape(comment);
  const groups = (text.match(/.{1,4}/g) ?? []).map((group) =>
    [...group].reduce((sum, character, at) => sum + (character.charCodeAt(0) - SPACE) * COMMENT_BASE ** at, 0),
  );
  return writeNumber(text.length, 2) + groups.map((group) => writeNumber(group, 5)).join('');
}

export function writeCommentedFumen(
  pages: readonly (PageToWrite & { comment: string })[],
  classicColors: boolean,
): string {
  const parts = ['v115@'];
  let before = { field: EMPTY_FIELD, comment: '' };
  let repeats: { at: number; count: number } | null = null;
  for (const page of pages) {
    const { field, piece, comment } = page;
    if (field !== before.field) {
      parts.push(writeField(field, before.field));
      repeats = null;
    } else if (repeats && repeats.count < MAX_REPEATS) parts[repeats.at] = DIGITS[++repeats.count];
    else repeats = { at: parts.push(writeField(field, field), DIGITS[0]) - 1, count: 0 };

    // A page without a comment shows the one before, except that readers play a quiz on.
    const hasComment = comment !== before.comment || comment.includes('#');
    const flags = (page === pages[0] && !classicColors ? FLAGS.color : 0) | (hasComment ? FLAGS.comment : 0);
    parts.push(writeNumber(numberOfPiece(piece) + flags * PIECE_VALUES, 3), hasComment ? writeComment(comment) : '');
    before = { field: fieldAfter(field, piece), comment };
  }
  return parts.join('');
}
