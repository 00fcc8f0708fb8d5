import type { Cell } from '../../../core/engine/piece.js';
import type { PlacedPiece } from '../../../core/position/position.js';
import { PIECES, type Page } from './draft.js';
import { cellAt, EMPTY } from './grid.js';
import { kindAt, mark, paint, pieceAround, putInPlay } from './page-edits.js';

export const TOOLS = ['cells', 'pieces', 'inPlay', 'marks'] as const;

export type Tool = (typeof TOOLS)[number];

/** What a click paints. */
export interface Brush {
  readonly tool: Tool;
  /** A cell of a board or of the marks, as the tool takes it. `.` erases. */
  readonly kind: string;
  /** A whole piece's quarter turns, clockwise. */
  readonly turns: number;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const placesPieces = ({ tool, kind }: Brush): boolean =>
  (tool === 'pieces' || tool === 'inPlay') && PIECES.includes(kind);

export function pieceUnder(brush: Brush, cell: Cell, { columns, rows }: Size): PlacedPiece | null {
  return placesPieces(brush) ? pieceAround(brush.kind, brush.turns, cell, columns, rows) : null;
}

/** A stroke that begins on a cell of its own kind erases, so a slip needs no change of tool. */
export function brushFrom(brush: Brush, page: Page, cell: Cell): Brush {
  const there = brush.tool === 'marks' ? cellAt(page.marks, cell) : kindAt(page, cell);
  return there === brush.kind && !placesPieces(brush) ? { ...brush, kind: EMPTY } : brush;
}

/** A whole piece goes to the last of the cells. */
export function applyBrush(brush: Brush, page: Page, cells: readonly Cell[], size: Size): Page {
  const piece = pieceUnder(brush, cells.at(-1)!, size);
  if (piece && brush.tool === 'inPlay') return putInPlay(page, piece);
  return (brush.tool === 'marks' ? mark : paint)(page, size.columns, piece?.cells ?? cells, brush.kind);
}

/** The cells after `from` on the way to `to`. A quick drag reports only some of those that it crosses. */
export function cellsBetween([x, y]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  const along = (from: number, to: number, step: number): number => Math.round(from + ((to - from) * step) / steps);
  return [...Array(steps).keys()].map((step) => [along(x, toX, step + 1), along(y, toY, step + 1)]);
}
