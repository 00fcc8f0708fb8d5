// The `board` property, in both directions.
import { MAX_PASTED_LENGTH } from '../../../core/formats/board-text.js';
import { readCommentedPages } from '../../../core/formats/fumen-comments.js';
import { COLUMNS, isInField } from '../../../core/formats/fumen-field.js';
import { isFumen } from '../../../core/formats/pasted-text.js';
import { warn } from '../../../ui/plain/warnings.js';
import { readBoardPages } from '../../diagram/picture/pages.js';
import { EMPTY_PAGE, Refusal, type Draft, type Page } from '../model/draft.js';
import { EMPTY, resized } from '../model/grid.js';
import { pieceOf } from '../model/page-edits.js';
import { fitsFumen, fumenOf, hasOnlyTetrominoes } from './fumen.js';

export type Board = Pick<Draft, 'columns' | 'pages' | 'classicColors'>;

/** A cache, since a long fumen takes a while to write. Drafts with the same board share one list of pages. */
const written = new WeakMap<Draft['pages'], string>();

function readFumenBoard(text: string): Board {
  const read = readCommentedPages(text);
  const pages = read.map(({ board, piece, comment, garbage }): Page => {
    const placed = piece?.cells.every(isInField) ? pieceOf(piece.type, piece.cells) : null;
    return { ...EMPTY_PAGE, board, piece: placed, comment, garbage: /\w/.test(garbage ?? '') ? garbage : null };
  });
  return { columns: COLUMNS, pages, classicColors: !!read[0].classicColors };
}

/** Reads all that a diagram does. Bad text throws an error that names the cause. */
export function readBoard(text: string): Board {
  if (isFumen(text)) return readFumenBoard(text);
  const read = readBoardPages(text, (message) => warn('tetris-editor', message));
  // The playfields of a wiki's article may differ in width.
  const columns = Math.max(...read.map((page) => page.columns!));
  const pages = read.map(({ board, overlay = [] }): Page => {
    // The wiki has more signs than `marks` does, such as arrows. They become rings.
    const marks = overlay.map((row) => row.replaceAll('-', '*'));
    return { ...EMPTY_PAGE, board: resized(board, columns), marks: resized(marks, columns) };
  });
  return { columns, pages, classicColors: false };
}

/** Of the texts that a diagram reads, only wiki markup can hold several pages of any size. */
function wikiMarkupOf({ columns, pages }: Draft): string {
  const rowOf = (row: string): string => `{{pfrow|${[...row.replaceAll('X', 'G')].join('|')}}}`;
  const rowsOf = ({ board }: Page): string => (board.length ? board : [EMPTY.repeat(columns)]).map(rowOf).join('');
  return pages.map((page) => `{{pfstart}}${rowsOf(page)}{{pfend}}`).join('');
}

function write(draft: Draft): string {
  const { pages } = draft;
  const needsFumen = draft.classicColors || pages.some(({ piece, comment, garbage }) => piece || comment || garbage);
  if (!needsFumen && pages.length === 1) return pages[0].board.join('/');
  if (fitsFumen(draft)) return fumenOf(draft);
  if (needsFumen || !hasOnlyTetrominoes(draft)) throw new Refusal('needsFumen');
  return wikiMarkupOf(draft);
}

/** It refuses a draft that no text can hold. The editor takes no such draft, so `board` never loses anything. */
export function writeBoard(draft: Draft): string {
  const text = written.get(draft.pages) ?? write(draft);
  if (text.length > MAX_PASTED_LENGTH) throw new Refusal('tooLong');
  written.set(draft.pages, text);
  return text;
}

/** For a diagram, which learns its width from its rows. */
export function writeBoardWithWidth(draft: Draft): string {
  return writeBoard(draft) || EMPTY.repeat(draft.columns);
}
