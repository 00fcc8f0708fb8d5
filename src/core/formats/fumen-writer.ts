import { cellsAt, convertRotation, DIGITS, EMPTY_FIELD, FIELD_CELLS, fieldAfter, FLAGS } from './fumen-field.js';
import { indexOfCell, isInField, KINDS, UNCHANGED, type FumenPiece } from './fumen-field.js';

/** One digit counts the pages that leave an unchanged field out. */
const MAX_REPEATS = 63;

export interface PageToWrite {
  readonly field: string;
  /** One that a fumen cannot hold is left out. `turns` is clockwise. */
  readonly piece: (FumenPiece & { turns: number }) | null;
}

export function writeNumber(value: number, digits: number): string {
  return digits ? DIGITS[value % 64] + writeNumber(Math.floor(value / 64), digits - 1) : '';
}

function writeField(field: string, before: string): string {
  const changeAt = (index: number): number => KINDS.indexOf(field[index]) - KINDS.indexOf(before[index]) + UNCHANGED;
  let runs = '';
  for (let start = 0, end = 1; end <= FIELD_CELLS; end++) {
    if (end < FIELD_CELLS && changeAt(end) === changeAt(start)) continue;
    runs += writeNumber(changeAt(start) * FIELD_CELLS + end - start - 1, 2);
    start = end;
  }
  return runs;
}

/** The piece's type, rotation and place as one number, or 0 for none. */
function numberOfPiece(piece: PageToWrite['piece']): number {
  if (!piece || !KINDS.includes(piece.type) || !piece.cells.every(isInField)) return 0;
  const { type, cells } = piece;
  const taken = cells.map(String);
  // Not every rule set spawns its pieces the way up that a fumen does.
  for (const turns of [piece.turns, 0, 1, 2, 3]) {
    const place = cells.find((cell) => cellsAt(type, turns, cell).every((part) => taken.includes(String(part))));
    if (place) return (indexOfCell(place) * 4 + convertRotation(turns)) * 8 + KINDS.indexOf(type);
  }
  return 0;
}

/** Gives the flags of the page at `index`, and its comment in the fumen's own encoding. */
type Extras = (index: number) => [flags: number, comment: string];

/** Without `extrasOf`, the fumen has the usual colours and no comments. */
export function writeFumen(
  pages: readonly PageToWrite[],
  extrasOf: Extras = (index) => [index ? 0 : FLAGS.color, ''],
): string {
  const parts = ['v115@'];
  let before = EMPTY_FIELD;
  let repeats: { at: number; count: number } | null = null;
  pages.forEach((page, index) => {
    if (page.field !== before) {
      parts.push(writeField(page.field, before));
      repeats = null;
    } else if (repeats && repeats.count < MAX_REPEATS) parts[repeats.at] = DIGITS[++repeats.count];
    else repeats = { at: parts.push(writeField(before, before), DIGITS[0]) - 1, count: 0 };

    const piece = numberOfPiece(page.piece);
    const [flags, comment] = extrasOf(index);
    parts.push(writeNumber(piece + flags * FIELD_CELLS * 4 * 8, 3), comment);
    before = fieldAfter(page.field, piece ? page.piece : null);
  });
  return parts.join('');
}
