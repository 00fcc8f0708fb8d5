// The editor's pages, drawn and described by the diagram's own code.
import { setAttributes } from '../../../browser/dom.js';
import { describeAnnotations } from '../../diagram/annotations/describe.js';
import { drawAnnotations } from '../../diagram/annotations/draw.js';
import { drawPage, MARGIN, UNIT, type Drawing } from '../../diagram/picture/layers.js';
import { completePages, type DiagramPage } from '../../diagram/picture/pages.js';
import { describePage, sayIn } from '../../diagram/picture/texts.js';
import { findTranslation } from '../../diagram/picture/translations.js';
import { makePaths } from '../../diagram/view/dom.js';
import type { Size } from '../model/brush.js';
import type { Page } from '../model/draft.js';

/** A page with the rows that are shown. */
export function diagramPageOf(
  { board, piece, marks, garbage }: Page,
  size: Size,
  classicColors?: boolean,
): DiagramPage {
  return completePages([{ board, piece, overlay: marks, garbage, classicColors, ...size }])[0];
}

const draw = (page: DiagramPage): Drawing => drawAnnotations(page, drawPage(page));

export function paintPage(picture: SVGElement, page: DiagramPage): void {
  const { width, height, layers } = draw(page);
  setAttributes(picture, { viewBox: `0 0 ${width} ${height}` }).replaceChildren(...makePaths(layers));
}

/** Only the cells, at a size that suits a button. */
export function paintSample(picture: SVGElement, page: Page, size: Size, classicColors: boolean): void {
  const { columns, rows } = size;
  // A spare column keeps a sample from being drawn as a full row.
  const widen = (grid: readonly string[]): string[] => grid.map((row) => `${row}.`);
  const wider = { ...page, board: widen(page.board), marks: widen(page.marks) };
  const { layers } = draw(diagramPageOf(wider, { columns: columns + 1, rows }, classicColors));
  const scale = columns * rows > 1 ? 7 : 22;
  const viewBox = `${MARGIN} ${MARGIN} ${columns * UNIT} ${rows * UNIT}`;
  setAttributes(picture, { viewBox, width: columns * scale, height: rows * scale });
  picture.replaceChildren(...makePaths(layers.filter(([ink]) => ink !== 'grid' && ink !== 'frame')));
}

export function describe(page: DiagramPage, locale: string): string {
  const say = sayIn(findTranslation(locale));
  return describePage(page, say) + describeAnnotations(page, say);
}
