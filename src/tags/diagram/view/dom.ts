import { drawPage, UNIT } from '../picture/layers.js';
import type { DiagramPage } from '../picture/pages.js';
import { setAttributes } from '../../../browser/dom.js';

const SVG = 'http://www.w3.org/2000/svg';

export function makePicture(): SVGElement {
  return setAttributes(document.createElementNS(SVG, 'svg'), { part: 'picture', role: 'img' });
}

/** A cell is one em, unless the page gives the element a size. */
export function paintPicture(picture: SVGElement, page: DiagramPage, rows: number, label: string): void {
  const { width, height, layers } = drawPage(page, rows);
  const size = { viewBox: `0 0 ${width} ${height}`, width: `${width / UNIT}em`, height: `${height / UNIT}em` };
  const paths = layers.map(([ink, d]) =>
    setAttributes(document.createElementNS(SVG, 'path'), { class: `ink-${ink}`, d }),
  );
  setAttributes(picture, { ...size, 'aria-label': label }).replaceChildren(...paths);
}

/** Leaves alone what is in place already, which may have the focus. */
export function setChildren(parent: Element, children: readonly Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}
