// What reading and writing a fumen share. A field is one string of cells from the top left, ending with the garbage row.
import type { Cell, PieceType } from '../engine/piece.js';

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** The kinds of cell, in the order in which a fumen numbers them. */
export const KINDS = '.ILOZTJSX';
export const COLUMNS = 10;
export const ROWS = 23;
export const FIELD_CELLS = (ROWS + 1) * COLUMNS;
export const EMPTY_FIELD = '.'.repeat(FIELD_CELLS);
/** A field is stored as runs of differences from the page before. This is added to each, so that none is negative. */
export const UNCHANGED = 8;
export const FLAGS = { rise: 1, mirror: 2, color: 4, comment: 8, unlocked: 16 };

export interface FumenPiece {
  type: PieceType;
  /** From 0 at the bottom left. */
  cells: [x: number, y: number][];
}

/** The cells beside each piece's centre, as it spawns. */
// prettier-ignore
const ARMS: Record<string, Cell[]> = {
  I: [[-1, 0], [1, 0], [2, 0]],
  L: [[-1, 0], [1, 0], [1, 1]],
  O: [[1, 0], [0, 1], [1, 1]],
  Z: [[1, 0], [0, 1], [-1, 1]],
  T: [[-1, 0], [1, 0], [0, 1]],
  J: [[-1, 0], [1, 0], [-1, 1]],
  S: [[-1, 0], [0, 1], [1, 1]],
};
/** For some types and clockwise turns, a fumen stores another cell than the centre. This is the offset to the centre. */
// prettier-ignore
const TO_CENTRE: Partial<Record<string, Cell>> = {
  O0: [0, -1], O2: [1, 0], O3: [1, -1], I2: [1, 0], I3: [0, -1], S0: [0, -1], S1: [-1, 0], Z0: [0, -1], Z3: [1, 0],
};

/** Turns a fumen's rotation into clockwise quarter turns, and back. */
export const convertRotation = (rotation: number): number => (6 - rotation) % 4;

/** The cells of a tetromino that a fumen puts at this place. */
export function cellsAt(type: string, turns: number, [x, y]: Cell): FumenPiece['cells'] {
  const [toX, toY] = TO_CENTRE[type + turns] ?? [0, 0];
  return [[0, 0], ...ARMS[type]].map(([dx, dy]) => {
    for (let turn = 0; turn < turns; turn++) [dx, dy] = [dy, -dx];
    return [x + toX + dx, y + toY + dy];
  });
}

export const indexOfCell = ([x, y]: Cell): number => (ROWS - 1 - y) * COLUMNS + x;

export const isInField = ([x, y]: Cell): boolean => x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;

export function paint(field: string, cells: readonly Cell[], kind: string): string {
  const put = (text: string, index: number): string => text.slice(0, index) + kind + text.slice(index + 1);
  return cells.filter(isInField).map(indexOfCell).reduce(put, field);
}

/** From the top of the stack down, without the garbage row. */
export function rowsOf(field: string): string[] {
  const first = field.search(/\w/);
  return first < 0 ? [] : (field.slice(first - (first % COLUMNS), -COLUMNS).match(/.{10}/g) ?? []);
}

/** Rows that do not fit are lost at the top. */
export function fieldOf(rows: readonly string[], garbage: string = '.'.repeat(COLUMNS)): string {
  return (rows.join('') + garbage).slice(-FIELD_CELLS).padStart(FIELD_CELLS, '.');
}

/** The field that the next page starts from. */
export function fieldAfter(field: string, piece: FumenPiece | null, flags: number = 0): string {
  if (flags & FLAGS.unlocked) return field;
  const garbage = field.slice(-COLUMNS);
  let rows = rowsOf(piece ? paint(field, piece.cells, piece.type) : field).filter((row) => row.includes('.'));
  if (flags & FLAGS.rise) rows.push(garbage);
  if (flags & FLAGS.mirror) rows = rows.map((row) => [...row].reverse().join(''));
  return fieldOf(rows, flags & FLAGS.rise ? undefined : garbage);
}
