/** The seven tetrominoes, `B` for a bomb and `R` for an odd piece. */
export type PieceType = 'I' | 'O' | 'T' | 'S' | 'Z' | 'J' | 'L' | 'B' | 'R';

/** `x` counts from the left and `y` from the bottom. */
export type Cell = readonly [x: number, y: number];

/** One orientation of a piece, relative to the bottom left corner of the box that it turns in. */
export interface Shape {
  readonly cells: readonly Cell[];
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** One mask for each row from `bottom` up. Bit 0 is the column `left`. */
  readonly rowMasks: readonly number[];
}

export interface Piece {
  readonly type: PieceType;
  /** By clockwise quarter turns. A piece that cannot turn has one shape. */
  readonly shapes: readonly Shape[];
}

export function shapeFromCells(cells: readonly Cell[]): Shape {
  const columns = cells.map(([x]) => x);
  const rows = cells.map(([, y]) => y);
  const left = Math.min(...columns);
  const bottom = Math.min(...rows);
  const top = Math.max(...rows);
  const rowMasks = Array<number>(top - bottom + 1).fill(0);
  for (const [x, y] of cells) rowMasks[y - bottom] |= 1 << (x - left);
  return { cells, left, right: Math.max(...columns), bottom, top, rowMasks };
}

/** A piece that turns about the centre of a square box, `boxSize` cells wide. */
export function turningPiece(type: PieceType, cells: readonly Cell[], boxSize: number): Piece {
  const shapes = [shapeFromCells(cells)];
  for (let turn = 0; turn < 3; turn++) {
    shapes.push(shapeFromCells(shapes[turn].cells.map(([x, y]) => [y, boxSize - 1 - x])));
  }
  return { type, shapes };
}
