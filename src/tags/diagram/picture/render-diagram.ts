import { MAX_PASTED_LENGTH } from '../../../core/formats/board-text.js';
import { isFumen } from '../../../core/formats/pasted-text.js';
import type { FumenPage } from '../../../core/formats/fumen-setup.js';
import { blame, fields, isRecord, keyword, numberFrom, readBoolean, readText } from '../../../core/formats/values.js';
import { refuse, requireLength, wholeNumber } from '../../../core/formats/values.js';
import { drawPage, INKS, paintOf, UNIT } from './layers.js';
import { completePages, mirrorPage, PIECE_TYPES, readBoardPages, type PartialPage } from './pages.js';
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
}

const readOptions = fields<Required<DiagramOptions>>({
  rows: wholeNumber(1, 44),
  mirror: readBoolean,
  theme: keyword(['dark', 'light', 'retro', 'contrast']),
  cellSize: numberFrom(1, 1000),
  lang: (value) => readText(requireLength(value)),
});

function isPiece(piece: unknown): piece is FumenPage['piece'] {
  const isCell = (cell: unknown): boolean =>
    Array.isArray(cell) && cell.length === 2 && cell.every((place) => Number.isInteger(place) && place < 44);
  if (!isRecord(piece) || ![...PIECE_TYPES].includes(piece.type as string)) return false;
  return Array.isArray(piece.cells) && piece.cells.length > 0 && piece.cells.length <= 16 && piece.cells.every(isCell);
}

function requirePage(page: unknown): PartialPage {
  if (isFumen(page)) refuse('Bad board: this is a fumen, which readFumenPages turns into pages.');
  if (typeof page === 'string') return readBoardPages(page)[0];
  if (!isRecord(page) || !Array.isArray(page.board)) refuse('Bad page: expected board text, or a page with a board.');
  const piece = page.piece ?? null;
  if (piece !== null && !isPiece(piece)) refuse('Bad page: its piece needs a type, and cells as [x, y].');
  const comment = blame('comment', () => requireLength(String(page.comment ?? ''), MAX_PASTED_LENGTH));
  return { ...readBoardPages(page.board.join('/'))[0], piece, comment };
}

/** XML has no way to write control characters or half a surrogate pair. */
function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Draws a page from `readFumenPages`, or board text, as an SVG that needs no script, style sheet or font. The page's
 * comment is its title. Bad input throws an error that names the cause.
 */
export function renderDiagram(
  page: string | (Pick<FumenPage, 'board'> & Partial<FumenPage>),
  options: DiagramOptions = {},
): string {
  const [given] = completePages([requirePage(page)]);
  const {
    rows = given.rows,
    mirror,
    theme = 'dark',
    cellSize = UNIT,
    lang = 'en',
  } = blame('options', () => readOptions(options));
  const shown = { ...(mirror ? mirrorPage(given) : given), rows };
  const { width, height, layers } = drawPage(shown);
  const color = (name: string): string => THEME_COLORS[theme][COLOR_NAMES.indexOf(name)];
  const paths = layers
    .filter(([ink]) => ink !== 'pattern' || theme === 'contrast')
    .map(([ink, path]) => {
      const paint = paintOf(INKS[ink], color).map(([name, value]) => `${name}="${value}"`);
      return `<path ${paint.join(' ')} d="${path}"/>`;
    });
  const size = `width="${(width * cellSize) / UNIT}" height="${(height * cellSize) / UNIT}"`;
  const label = escapeXml(describePage(shown, sayIn(findTranslation(lang))));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${size} role="img" aria-label="${label}">`,
    shown.comment && `<title>${escapeXml(shown.comment)}</title>`,
    `<rect width="${width}" height="${height}" fill="${color('well')}"/>`,
    ...paths,
    '</svg>',
  ].join('');
}
