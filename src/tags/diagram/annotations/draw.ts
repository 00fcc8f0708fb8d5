// What lies over the well, beside it and under it. Every sign is a path, so that none depends on a font.
import {
  boxOf,
  drawTile,
  layersOf,
  MARGIN,
  PATTERNS,
  UNIT,
  type Add,
  type Drawing,
  type InkName,
} from '../picture/layers.js';
import type { DiagramPage } from '../picture/pages.js';
import { marksInView, MOST_PIECES_SHOWN, PIECES_IN_COLUMN, shownQueue } from './annotate.js';

// Each begins at the top left of its cell.
const SIGNS: Partial<Record<string, string>> = {
  0: 'm5.5 6.5a2.5 2.5 0 0 1 5 0v3a2.5 2.5 0 0 1-5 0z',
  1: 'm6 5.5 2-1.5h.3v8m-2.3 0h4.5',
  2: 'm5.7 5.5c1-2.5 6.5-1.7 4 1.7l-4 4.6v.2h4.8',
  3: 'm6 4.5c5-2 5.5 3.3 1.7 3.3 4.5 0 3.5 5.7-1.9 3.7',
  4: 'm9.5 12v-8h-.5l-3.8 5.5v.2h5.6',
  5: 'm10 4h-3.7l-.3 3.3c5.8-1.3 5.8 6.2-.2 4.3',
  6: 'm9.5 4q-4 0-4 5.5a2.5 2.5 0 1 0 0-.1',
  7: 'm5.5 4h5v.3l-3.3 7.7',
  8: 'm8 7.7a2 1.85 0 1 1 .1 0 2.4 2.15 0 1 1-.2 0z',
  9: 'm6.5 12q4 0 4-5.5a2.5 2.5 0 1 0 0 .1',
  x: 'm4.5 4.5 7 7m0-7-7 7',
  '*': 'm3.5 8a4.5 4.5 0 0 0 9 0 4.5 4.5 0 0 0-9 0',
};
/** A hollow square: the inner one winds the other way. */
const GHOST = 'm2 2h12v12h-12zm1.5 1.5v9h9v-9z';
const OUTLINE = 'm2.5 2.5h11v11h-11z';
const GHOST_BACKING = 'm2.7 2.7h10.6v10.6h-10.6z';
/** The rows of each piece as it spawns. */
const SHAPES: Record<string, string> = {
  I: '####',
  O: '##/##',
  T: '.#./###',
  S: '.##/##.',
  Z: '##./.##',
  J: '#../###',
  L: '..#/###',
};
/** In the classic colours I is red, T cyan, S purple and Z green. */
const CLASSIC: Partial<Record<InkName, InkName>> = { I: 'Z', T: 'I', S: 'T', Z: 'S' };

/** The side of a cell beside the well. */
const SMALL = 6;
const SLOT_WIDTH = 32;
const GAP = 4;

/** Removes the patterns of the cells that have a mark, since the two would overlap. */
function withoutMarkedCells(path: string, page: DiagramPage): string {
  const marks = marksInView(page);
  return path.replace(/M(\d+) (\d+)[^M]*/g, (part, x: string, y: string) => {
    const mark = marks[page.rows - 1 - (Number(y) - MARGIN) / UNIT]?.[(Number(x) - MARGIN) / UNIT] ?? '.';
    return mark === '.' ? part : '';
  });
}

function drawMarks(page: DiagramPage, addBacking: Add, add: Add): void {
  marksInView(page).forEach((row, y) => {
    const top = MARGIN + (page.rows - 1 - y) * UNIT;
    // The wiki draws a row that is being cleared as all outlines.
    if (/^-+$/.test(row)) {
      for (const ink of ['wash', 'full'] as const) add(ink, MARGIN, top, boxOf(row.length * UNIT, UNIT));
    }
    [...row].forEach((mark, x) => {
      const place = [MARGIN + x * UNIT, top] as const;
      if (mark === '.') return;
      if (mark === '-') return add('mark', ...place, OUTLINE);
      const sign = SIGNS[mark];
      // The well's own colour sets a mark off from any cell under it.
      addBacking('backing', ...place, sign ?? GHOST_BACKING);
      add(sign ? 'sign' : (mark as InkName), ...place, sign ?? GHOST);
      if (!sign) for (const ink of ['pattern', 'ghost-pattern'] as const) add(ink, ...place, PATTERNS[mark]!);
    });
  });
}

/** Draws a box with room for `count` pieces, and gives its size. */
function drawBox(add: Add, left: number, pieces: string, count: number): [width: number, height: number] {
  const width = Math.ceil(count / PIECES_IN_COLUMN) * SLOT_WIDTH;
  const height = Math.min(count, PIECES_IN_COLUMN) * UNIT + 2 * GAP;
  add('frame', left, 0, boxOf(width, height));
  [...pieces.slice(0, count)].forEach((type, index) => {
    const rows = SHAPES[type].split('/');
    const x = left + (Math.floor(index / PIECES_IN_COLUMN) + 0.5) * SLOT_WIDTH - (rows[0].length * SMALL) / 2;
    const y = GAP + ((index % PIECES_IN_COLUMN) + 0.5) * UNIT - (rows.length * SMALL) / 2;
    rows.forEach((row, down) => {
      for (const { index: across } of row.matchAll(/#/g)) {
        add(type as InkName, x + across * SMALL, y + down * SMALL, 'h5v5h-5z');
      }
    });
  });
  // Three dots say that the queue goes on.
  if (pieces[MOST_PIECES_SHOWN]) add('sign', left + width - 21, height + GAP, 'h.1m5 0h.1m5 0h.1');
  return [width, height + (count === MOST_PIECES_SHOWN ? 2 * GAP : 0)];
}

/** Adds the page's annotations to the drawing of its well. */
export function drawAnnotations(page: DiagramPage, well: Drawing): Drawing {
  const { sides, garbage, classicColors } = page;
  const [under, over]: Partial<Record<InkName, string>>[] = [{}, {}];
  const [addUnder, add] = [under, over].map((paths): Add => (ink, x, y, path) => {
    paths[ink] = `${paths[ink] ?? ''}M${x} ${y}${path}`;
  });
  let { left, width: right, height } = well;

  drawMarks(page, addUnder, add);
  if (garbage) {
    add('mark', 0, height - 0.5, `m.5 0h${right - 1}`);
    [...garbage].forEach((kind, x) => {
      if (kind !== '.') drawTile(add, MARGIN + x * UNIT, height + 1, kind);
    });
    height += UNIT + 2;
  }
  if (sides?.hasHold) {
    left = -SLOT_WIDTH - GAP;
    height = Math.max(height, drawBox(add, left, page.hold, 1)[1]);
  }
  if (sides?.next) {
    const [boxWidth, boxHeight] = drawBox(add, right + GAP, shownQueue(page), sides.next);
    right += GAP + boxWidth;
    height = Math.max(height, boxHeight);
  }

  if (right - left > well.width || height > well.height) addUnder('frame', left, 0, boxOf(right - left, height));

  const cells = well.layers.map(
    ([ink, path]) => [ink, ink === 'pattern' ? withoutMarkedCells(path, page) : path] as const,
  );
  const layers = [...cells, ...layersOf(under), ...layersOf(over)];
  const inColor = layers.map(([ink, path]) => [(classicColors && CLASSIC[ink]) || ink, path] as const);
  return { left, width: right - left, height, layers: inColor };
}
