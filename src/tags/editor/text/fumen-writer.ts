// Adds comments to the game's fumen writer. They are kept apart because only the editor writes any.
import { FLAGS } from '../../../core/formats/fumen-field.js';
import { writeFumen, writeNumber, type PageToWrite } from '../../../core/formats/fumen-writer.js';

/** A fumen gives the length of a comment, after `escape`, in two digits of base 64. */
export const MAX_COMMENT_LENGTH = 4095;
/** A comment is written in the characters from the space on, four to a number. */
const COMMENT_BASE = 96;
const SPACE = 32;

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
  return writeFumen(pages, (index) => {
    const { comment } = pages[index];
    // A page without a comment repeats that of the page before. A quiz would move on by a piece, so it is always written.
    const hasComment = comment !== (pages[index - 1]?.comment ?? '') || comment.includes('#');
    const color = index === 0 && !classicColors ? FLAGS.color : 0;
    return hasComment ? [color | FLAGS.comment, writeComment(comment)] : [color, ''];
  });
}
