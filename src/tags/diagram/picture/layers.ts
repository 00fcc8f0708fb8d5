// Draws a page as a few SVG paths. Each path holds all that is painted in one way, which is called an ink here.
// The element and `renderDiagram` share the paths, and differ only in how they give the inks their colours.
import { cellsInView, isFull, type DiagramPage } from './pages.js';

/** The side of a cell, in the SVG's units. */
export const UNIT = 16;
/** The width of the frame around the cells. */
export const MARGIN = 1;

/** How one layer is painted. */
interface Ink {
  /** A theme's colour by name, or else a colour. */
  readonly color: string;
  /** The width of its line. Without one it fills. */
  readonly width?: number;
  readonly opacity?: number;
}

/** From the bottom layer up. */
export const INKS = {
  grid: { color: 'grid', width: 1 },
  frame: { color: 'line', width: 1 },
  I: { color: 'piece-i' },
  O: { color: 'piece-o' },
  T: { color: 'piece-t' },
  S: { color: 'piece-s' },
  Z: { color: 'piece-z' },
  J: { color: 'piece-j' },
  L: { color: 'piece-l' },
  X: { color: 'garbage' },
  odd: { color: 'text' },
  light: { color: '#fff', opacity: 0.28 },
  shade: { color: '#000', opacity: 0.28 },
  pattern: { color: 'well', width: 1.6 },
  mark: { color: 'text', width: 1, opacity: 0.6 },
  wash: { color: '#fff', opacity: 0.3 },
  full: { color: 'text', width: 1 },
  halo: { color: 'well', width: 4 },
  piece: { color: 'text', width: 2 },
  backing: { color: 'well', width: 3.4 },
  sign: { color: 'text', width: 1.4 },
  'ghost-pattern': { color: 'text', width: 1 },
} satisfies Record<string, Ink>;

export type InkName = keyof typeof INKS;

// Each begins at the top left of its cell.
const TILE = 'm1 1h14v14h-14z';
const LIGHT_EDGE = 'm1 1h14l-1 1h-12v12l-1 1z';
const DARK_EDGE = 'm15 15h-14l1-1h12v-12l1-1z';
/** They tell the pieces apart without colour, as the game's do. */
export const PATTERNS: Partial<Record<string, string>> = {
  I: 'm4.5 8h7',
  O: 'm5 5h6v6h-6z',
  T: 'm4.5 8h7m-3.5-3.5v7',
  S: 'm5 11 6-6',
  Z: 'm5 5 6 6',
  J: 'm7.5 7.5h1v1h-1z',
  L: 'm8 4.5v7',
};
/** For each side of a cell: the step to its neighbour, and the line between them. */
const SIDES = [
  [0, 1, 'h16'],
  [0, -1, 'm0 16h16'],
  [-1, 0, 'v16'],
  [1, 0, 'm16 0v16'],
] as const;

export interface Drawing {
  /** Where the picture begins. It is less than 0 if something lies left of the well. */
  readonly left: number;
  /** The size with the frame. */
  readonly width: number;
  readonly height: number;
  readonly layers: (readonly [ink: InkName, path: string])[];
}

/** Adds a `path` that begins at `x` and `y` to the layer of an ink. */
export type Add = (ink: InkName, x: number, y: number, path: string) => void;

/** The outline of a box, as a line of width 1 that lies just inside it. */
export const boxOf = (width: number, height: number): string => `m.5 .5h${width - 1}v${height - 1}h-${width - 1}z`;

export function drawTile(add: Add, x: number, y: number, kind: string): void {
  add(kind in INKS ? (kind as InkName) : 'odd', x, y, TILE);
  add('light', x, y, LIGHT_EDGE);
  add('shade', x, y, DARK_EDGE);
  if (PATTERNS[kind]) add('pattern', x, y, PATTERNS[kind]);
}

export function layersOf(paths: Partial<Record<InkName, string>>): Drawing['layers'] {
  return (Object.keys(INKS) as InkName[]).flatMap((ink) => (paths[ink] ? [[ink, paths[ink]] as const] : []));
}

/** The well alone. `drawAnnotations` adds the rest. */
export function drawPage(page: DiagramPage): Drawing {
  const { columns, rows } = page;
  const paths: Partial<Record<InkName, string>> = {};
  // This one takes a column and a row, counted from the bottom left.
  const add: Add = (ink, x, y, path) => {
    paths[ink] = `${paths[ink] ?? ''}M${MARGIN + x * UNIT} ${MARGIN + (rows - 1 - y) * UNIT}${path}`;
  };
  const [width, height] = [columns * UNIT, rows * UNIT];
  const cells = cellsInView(page);

  add('frame', 0, rows - 1, `m-.5-.5h${width + 1}v${height + 1}h-${width + 1}z`);
  for (let x = 1; x < columns; x++) add('grid', x, rows - 1, `m.5 0v${height}`);
  cells.forEach((row, y) => {
    if (y < rows - 1) add('grid', 0, y, `m0 .5h${width}`);
    if (isFull(row)) {
      add('wash', 0, y, `h${width}v${UNIT}h-${width}z`);
      add('full', 0, y, boxOf(width, UNIT));
    }
    row.forEach((kind, x) => {
      if (kind !== '.') drawTile(add, x, y, kind);
    });
  });

  const piece = page.piece?.cells.filter(([x, y]) => cells[y]?.[x]) ?? [];
  for (const [x, y] of piece) {
    for (const [dx, dy, side] of SIDES) {
      if (!piece.some((cell) => cell[0] === x + dx && cell[1] === y + dy)) add('piece', x, y, side);
    }
  }
  paths.halo = paths.piece;

  return { left: 0, width: width + 2 * MARGIN, height: height + 2 * MARGIN, layers: layersOf(paths) };
}

/** An ink as SVG's presentation attributes, which are CSS properties too. */
export function paintOf({ color, width, opacity }: Ink, themeColor: (name: string) => string): [string, unknown][] {
  const paint = color.startsWith('#') ? color : themeColor(color);
  return Object.entries({
    ...(width ? { fill: 'none', stroke: paint, 'stroke-width': width, 'stroke-linecap': 'square' } : { fill: paint }),
    ...(opacity && { [width ? 'stroke-opacity' : 'fill-opacity']: opacity }),
  });
}
