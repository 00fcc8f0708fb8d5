import type { CellKind } from '../../core/engine/board.js';
import { cellsOf } from '../../core/engine/movement.js';
import type { Cell } from '../../core/engine/piece.js';
import type { ClearStep } from '../../core/engine/rule-set.js';
import type { Lock } from '../../core/engine/scorer.js';
import type { Mark, PlacedPiece, Position } from '../../core/position/position.js';
import type { Effects } from './effects.js';
import { colorOf } from './palette.js';
import type { Surface } from './surface.js';
import type { Sprite, TileStyle } from './tiles.js';

/** When the stack is taller than this share of the well, the rows above are tinted. */
const SAFE_SHARE = 0.8;

interface WellOptions {
  readonly tileStyle: TileStyle;
  /** Walls and a floor of grey tiles replace the grid. */
  readonly hasWalls?: boolean;
  /** Rows above the well that are painted too. They have no grid. */
  readonly headroom?: number;
  /** The cells where the piece would land, to be drawn as its ghost. */
  readonly ghost: readonly Cell[];
  /** The player asked for reduced motion. */
  readonly isStill?: boolean;
  /** The step that a line clear has reached. */
  readonly clearStep?: ClearStep;
  readonly effects?: Effects | null;
}

/** Repaints only the cells that the piece and its ghost leave and enter. Any other change needs a new `paintWell`. */
export type MovePiece = (piece: PlacedPiece | null, ghost: readonly Cell[]) => void;

/** Paints a position as large as it fits. Returns `null` if there is no room. */
export function paintWell(surface: Surface, position: Position, options: WellOptions): MovePiece | null {
  const { columns, rows, board, marks } = position;
  const { hasWalls, headroom = 0, isStill, clearStep, effects } = options;
  const wall = hasWalls ? 1 : 0;
  const shownRows = rows + headroom;
  const { width: roomWidth, height: roomHeight } = surface.room;
  const size = Math.floor(Math.min(roomWidth / (columns + 2 * wall), roomHeight / (shownRows + wall)));
  if (size < 1) return null;
  const context = surface.begin((columns + 2 * wall) * size, (shownRows + wall) * size);
  const tiles = surface.tiles(size, options.tileStyle);
  const { palette } = surface;
  /** What was last painted of the piece and its ghost, by the cell's index, which is `y * columns + x`. */
  let pieceSprites = new Map<number, Sprite>();

  const kindAt = (x: number, y: number): CellKind => (board[board.length - 1 - y]?.[x] ?? '.') as CellKind;
  /** The canvas coordinate of a row's upper edge. */
  const topOf = (y: number): number => (shownRows - 1 - y) * size;

  function fill(color: string, alpha: number, ...rectangle: [number, number, number, number]): void {
    context.fillStyle = color;
    context.globalAlpha = alpha;
    context.fillRect(...rectangle);
    context.globalAlpha = 1;
  }

  function fillRow(y: number, color: string, alpha: number, thickness: number = size): void {
    fill(color, alpha, 0, topOf(y) + Math.round((size - thickness) / 2), columns * size, thickness);
  }

  function paintLine(y: number, alpha: number): void {
    fillRow(y, palette.text, alpha, Math.ceil(size / 12));
  }

  /** The grid and the danger tint, for `width` by `height` cells whose top left one is in `column` and `row`. */
  function paintBackdrop(column: number, row: number, width: number, height: number): void {
    if (row >= rows) return;
    const left = column * size;
    const top = topOf(row);
    if (!hasWalls) {
      const thickness = Math.max(1, tiles.inset);
      context.fillStyle = palette.grid;
      for (let x = column || 1; x < column + width; x++) context.fillRect(x * size, top, thickness, height * size);
      for (let y = Math.min(row, shownRows - 2); y > row - height; y--) {
        context.fillRect(left, topOf(y), width * size, thickness);
      }
    }
    const safeRows = Math.floor(rows * SAFE_SHARE);
    const tintedRows = Math.min(height, row + 1 - safeRows);
    if (board.length > safeRows && tintedRows > 0) fill(palette.Z, 0.13, left, top, width * size, tintedRows * size);
  }

  function paintWalls(): void {
    for (let y = -1; y < rows; y++) {
      const step = y < 0 ? 1 : columns + 1;
      for (let x = -1; x <= columns; x += step) tiles.draw(context, 'X', x * size, topOf(y));
    }
  }

  function paintMark({ cell: [x, y], kind, isHint }: Mark): void {
    if (kindAt(x, y) !== '.') return;
    const square = (color: string, alpha: number, inset: number): void =>
      fill(color, alpha, x * size + inset, topOf(y) + inset, size - 2 * inset, size - 2 * inset);
    square(colorOf(palette, kind), kind === 'X' ? 0.5 : 0.3, tiles.inset);
    if (isHint) square(palette.text, 1, Math.floor(size * 0.4));
  }

  function paintTrail({ placement, droppedRows }: Lock): void {
    const length = droppedRows * size;
    const color = colorOf(palette, placement.piece.type);
    const highestByColumn = new Map(cellsOf(placement).sort((a, b) => a[1] - b[1]));
    for (const [x, y] of highestByColumn) fill(color, 0.12, x * size, topOf(y) - length, size, length);
  }

  function paintRow(y: number): void {
    const effect = clearStep?.rows.includes(y) ? clearStep.effect : undefined;
    if (effect === 'white' && !isStill) return fillRow(y, palette.text, 1);
    const progress = effect ? (effects?.collapse ?? 0) : 0;
    const collapse = effect === 'wipe' ? 0 : progress;
    /** A wipe has removed the cells that are nearer to the middle than this. */
    const gap = effect === 'wipe' ? (progress * (columns + 1)) / 2 : 0;
    const height = Math.round(size * (1 - collapse) ** 2);
    const top = topOf(y) + Math.round((size - height) / 2);
    context.globalAlpha = effect && isStill ? 0.4 : 1;
    for (let x = 0; x < columns; x++) {
      const kind = kindAt(x, y);
      const isGone = Math.abs(x + 0.5 - columns / 2) < gap;
      if (kind !== '.' && !isGone) tiles.draw(context, kind, x * size, top, height);
    }
    context.globalAlpha = 1;
    if (collapse) paintLine(y, Math.min(1, 2 * collapse));
  }

  function eraseCell(x: number, y: number): void {
    context.clearRect(x * size, topOf(y), size, size);
    paintBackdrop(x, y, 1, 1);
    marks.filter(({ cell }) => cell[0] === x && cell[1] === y).forEach(paintMark);
  }

  function movePiece(piece: PlacedPiece | null, ghost: readonly Cell[]): void {
    const before = pieceSprites;
    const place = (cells: readonly Cell[], sprite: Sprite): void =>
      cells.forEach((cell) => pieceSprites.set(cell[1] * columns + cell[0], sprite));
    pieceSprites = new Map();
    if (piece) {
      place(ghost, `${piece.type} ghost`);
      place(piece.cells, piece.type);
    }
    before.forEach((sprite, index) => {
      if (sprite !== pieceSprites.get(index)) eraseCell(index % columns, Math.floor(index / columns));
    });
    pieceSprites.forEach((sprite, index) => {
      if (sprite !== before.get(index))
        tiles.draw(context, sprite, (index % columns) * size, topOf(Math.floor(index / columns)));
    });
  }

  context.translate(wall * size, 0);
  if (hasWalls) paintWalls();
  paintBackdrop(0, rows - 1, columns, rows);
  const shake = effects?.shake ?? 0;
  context.translate(0, Math.round(Math.sin(shake * 3 * Math.PI) * (1 - shake) * size * 0.2));
  marks.forEach(paintMark);
  if (effects?.hasTrail) paintTrail(effects.lock);
  for (let y = 0; y < Math.min(shownRows, board.length); y++) paintRow(y);
  if (clearStep?.effect === 'blast') clearStep.rows.forEach((y) => fillRow(y, palette.L, 0.3));
  const afterglow = effects?.afterglow ?? 1;
  if (afterglow < 1) effects!.lock.rows.forEach((y) => paintLine(y, 1 - afterglow));
  movePiece(position.piece, options.ghost);
  return movePiece;
}
