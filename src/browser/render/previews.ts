import type { Piece } from '../../core/engine/piece.js';
import type { Surface } from './surface.js';
import type { TileStyle } from './tiles.js';

// The room for one piece, in tiles.
const SLOT_WIDTH = 4.6;
const SLOT_HEIGHT = 3;

/**
 * Paints each piece in the middle of one of `slots` equal slots. They form a column, or a row if the box is low and
 * wide.
 */
export function paintPreviews(surface: Surface, pieces: readonly Piece[], slots: number, style: TileStyle): void {
  const { width, height } = surface.room;
  const context = surface.begin(width, height);
  const isRow = width > 3 * height;
  const slotWidth = isRow ? width / slots : width;
  const slotHeight = isRow ? height : height / slots;
  pieces.forEach(({ type, shapes }, slot) => {
    const shape = shapes[0];
    const columns = shape.right - shape.left + 1;
    const rows = shape.top - shape.bottom + 1;
    // A tall odd piece shrinks to fit.
    const size = Math.floor(Math.min(slotWidth / SLOT_WIDTH, slotHeight / Math.max(SLOT_HEIGHT, rows + 0.6)));
    if (size < 1) return;
    const tiles = surface.tiles(size, style);
    const left = Math.round((isRow ? slot : 0) * slotWidth + (slotWidth - columns * size) / 2);
    const top = Math.round((isRow ? 0 : slot) * slotHeight + (slotHeight - rows * size) / 2);
    shape.cells.forEach(([x, y]) =>
      tiles.draw(context, type, left + (x - shape.left) * size, top + (shape.top - y) * size),
    );
  });
}
