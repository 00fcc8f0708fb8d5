// The two things that a diagram can show: a picture of a page, or a game that starts from it.
import { USUAL_SIZE } from '../../../core/engine/board.js';
import { makeSvg } from '../../../ui/plain/nodes.js';
import { UNIT, type Drawing } from '../picture/layers.js';
import type { DiagramPage } from '../picture/pages.js';
import { make, setAttributes } from '../../../browser/dom.js';
import { MAX_GAME_ROWS, ROOM_TO_SPAWN } from '../picture/rows.js';

export type Game = HTMLElement & { start(): void; updateComplete: Promise<unknown> };

export function makePicture(): SVGElement {
  return makeSvg('svg', { part: 'picture', role: 'img' });
}

export function makePaths(layers: Drawing['layers']): SVGElement[] {
  return layers.map(([ink, d]) => makeSvg('path', { class: `ink-${ink}`, d }));
}

/** A cell is one em, unless the page gives the element a size. */
export function paintPicture(picture: SVGElement, { left, width, height, layers }: Drawing, label: string): void {
  const size = { viewBox: `${left} 0 ${width} ${height}`, width: `${width / UNIT}em`, height: `${height / UNIT}em` };
  setAttributes(picture, { ...size, 'aria-label': label }).replaceChildren(...makePaths(layers));
}

/** A `zen` game that starts from the page. Its rules have no bombs or odd pieces, so their cells turn grey. */
export function makeGame({ columns, board, hold, next }: DiagramPage): Game {
  const stack = board.filter((row) => row.includes('.'));
  return make('tetris-game', {
    part: 'game',
    mode: 'zen',
    board: stack.join('/').replace(/[BR]/g, 'X'),
    hold: hold || null,
    queue: next,
    columns,
    rows: Math.min(MAX_GAME_ROWS, Math.max(USUAL_SIZE.rows, stack.length + ROOM_TO_SPAWN)),
  }) as Game;
}

/** Leaves alone what is in place already, which may have the focus. */
export function setChildren(parent: Element, children: readonly Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}
