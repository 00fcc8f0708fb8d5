import { MAX_PASTED_LENGTH, readPasted } from '../../../core/formats/board-text.js';
import { isFumen } from '../../../core/formats/pasted-text.js';
import type { FumenPage } from '../../../core/formats/fumen-setup.js';
import { withoutQuiz } from '../../../core/formats/fumen-quiz.js';
import {
  blame,
  fields,
  isRecord,
  isUnset,
  keyword,
  numberFrom,
  readBoolean,
  readShortText,
  refuse,
  requireLength,
  wholeNumber,
  type Reader,
} from '../../../core/formats/values.js';
import { wellFormedLocale } from '../../../i18n/language-of.js';
import { annotate } from '../annotations/annotate.js';
import { describeAnnotations } from '../annotations/describe.js';
import { drawAnnotations } from '../annotations/draw.js';
import { CAPTION_SIZE, LINE_HEIGHT, wrapCaption } from './caption.js';
import { readHold, readNext } from './options.js';
import { drawPage, INKS, paintOf, UNIT } from './layers.js';
import { completePages, mirrorPage, PIECE_TYPES, readBoardPages, type PartialPage } from './pages.js';
import { MAX_SHOWN_ROWS } from './rows.js';
import { describePage, sayIn } from './texts.js';
import { findTranslation } from './translations.js';
import { COLOR_NAMES, THEME_COLORS } from '../../../browser/render/theme-colors.js';

export interface DiagramOptions {
  /** How many rows are shown, from 1 to 44. */
  rows?: number;
  mirror?: boolean;
  theme?: 'dark' | 'light' | 'retro' | 'contrast';
  /** In pixels. */
  cellSize?: number;
  /** The language of the description for screen readers. */
  lang?: string;
  /** Rows of marks, as for the element. If they have several pages, the first is drawn. */
  marks?: string | null;
  /** The letter of a piece to draw left of the board, in place of the page's own. */
  hold?: string | null;
  /** The letters of the pieces to draw right of the board, in place of the page's own. */
  next?: string | null;
  /** Text below the picture. */
  caption?: string | null;
}

/** As with an attribute, `null` and empty text mean "not set". */
const optional =
  (read: Reader<string>): Reader<string | null> =>
  (value) =>
    isUnset(value) ? null : read(value);

const readOptions = fields<Required<DiagramOptions>>({
  rows: wholeNumber(1, MAX_SHOWN_ROWS),
  mirror: readBoolean,
  theme: keyword(['dark', 'light', 'retro', 'contrast']),
  cellSize: numberFrom(1, 1000),
  lang: readShortText,
  marks: optional(readPasted),
  hold: optional(readHold),
  next: optional(readNext),
  caption: optional(readShortText),
});

const readPieces = fields({ hold: optional(readHold), next: optional(readNext) });

function isPiece(piece: unknown): piece is FumenPage['piece'] {
  const isCell = (cell: unknown): boolean =>
    Array.isArray(cell) &&
    cell.length === 2 &&
    cell.every((place) => Number.isInteger(place) && place < MAX_SHOWN_ROWS);
  if (!isRecord(piece) || ![...PIECE_TYPES].includes(piece.type as string)) return false;
  return Array.isArray(piece.cells) && piece.cells.length > 0 && piece.cells.length <= 16 && piece.cells.every(isCell);
}

const isRow = (row: unknown, columns?: number): row is string =>
  typeof row === 'string' && row.length === columns && /^[.XIOTSZJL]+$/.test(row);

function requirePage(page: unknown): PartialPage {
  if (isFumen(page)) refuse('Bad board: this is a fumen, which readFumenPages turns into pages.');
  if (typeof page === 'string') return readBoardPages(page)[0];
  if (!isRecord(page) || !Array.isArray(page.board)) refuse('Bad page: expected board text, or a page with a board.');
  const piece = page.piece ?? null;
  if (piece !== null && !isPiece(piece)) refuse('Bad page: its piece needs a type, and cells as [x, y].');
  const comment = blame('comment', () => requireLength(String(page.comment ?? ''), MAX_PASTED_LENGTH));
  const { hold, next } = blame('page', () => readPieces({ hold: page.hold, next: page.next }));
  const [well] = readBoardPages(page.board.join('/'));
  const garbage = page.garbage ?? null;
  if (garbage !== null && !isRow(garbage, well.columns))
    refuse("Bad page: its garbage needs to be a row like the board's.");
  const classicColors = !!page.classicColors;
  return {
    ...well,
    piece,
    comment: withoutQuiz(comment),
    hold: hold ?? '',
    next: next ?? '',
    isQuiz: !!(hold || next),
    garbage,
    classicColors,
  };
}

/** XML has no way to write control characters or half a surrogate pair. */
function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Draws a page from `readFumenPages`, or board text, as an SVG that needs no script or style sheet. The page's
 * comment is its title, and only a caption is set in a font. Bad input throws an error that names the cause.
 */
export function renderDiagram(
  page: string | (Pick<FumenPage, 'board'> & Partial<FumenPage>),
  options: DiagramOptions = {},
): string {
  const pages = completePages([requirePage(page)]);
  const {
    rows,
    marks,
    hold,
    next,
    caption,
    mirror,
    theme = 'dark',
    cellSize = UNIT,
    lang = 'en',
  } = blame('options', () => readOptions(options));
  const [given] = annotate(pages, { marks: marks?.split(';')[0], hold, next });
  const shown = { ...(mirror ? mirrorPage(given) : given), rows: rows ?? given.rows };
  const { left, width, height: top, layers } = drawAnnotations(shown, drawPage(shown));
  const lines = caption ? wrapCaption(caption, width) : [];
  const height = top + (caption ? (lines.length + 0.5) * LINE_HEIGHT : 0);
  const color = (name: string): string => THEME_COLORS[theme][COLOR_NAMES.indexOf(name)];
  const paths = layers
    .filter(([ink]) => !ink.endsWith('pattern') || theme === 'contrast')
    .map(([ink, path]) => {
      const paint = paintOf(INKS[ink], color).map(([name, value]) => `${name}="${value}"`);
      return `<path ${paint.join(' ')} d="${path}"/>`;
    });
  const size = `width="${(width * cellSize) / UNIT}" height="${(height * cellSize) / UNIT}"`;
  const say = sayIn(findTranslation(wellFormedLocale(lang)));
  const label = escapeXml(describePage(shown, say) + describeAnnotations(shown, say) + (caption ? ` ${caption}` : ''));
  const spans = lines.map(
    (line, index) => `<tspan x="${left + width / 2}" y="${top + (index + 1) * LINE_HEIGHT}">${escapeXml(line)}</tspan>`,
  );
  const font = `font-family="monospace" font-size="${CAPTION_SIZE}" text-anchor="middle" unicode-bidi="plaintext"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} 0 ${width} ${height}" ${size} role="img" aria-label="${label}">`,
    shown.comment && `<title>${escapeXml(shown.comment)}</title>`,
    `<rect x="${left}" width="${width}" height="${height}" fill="${color('well')}"/>`,
    ...paths,
    caption && `<text ${font} fill="${color('text')}">${spans.join('')}</text>`,
    '</svg>',
  ].join('');
}
