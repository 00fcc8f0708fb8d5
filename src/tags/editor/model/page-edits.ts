import type { Cell, PieceType } from '../../../core/engine/piece.js';
import { cellsAt } from '../../../core/formats/fumen-field.js';
import type { PlacedPiece } from '../../../core/position/position.js';
import { withoutEmptyTop } from '../../diagram/picture/rows.js';
import { EMPTY_PAGE, Refusal, type Page } from './draft.js';
import { cellAt, EMPTY, isSameCell, withCells } from './grid.js';

const isOnPiece = ({ piece }: Page, cell: Cell): boolean => !!piece?.cells.some((own) => isSameCell(own, cell));

/** What the cell shows, which may be part of the piece in play. */
export function kindAt(page: Page, cell: Cell): string {
  return isOnPiece(page, cell) ? page.piece!.type : cellAt(page.board, cell);
}

/** The piece in play becomes ordinary cells. */
export function withPieceLocked(page: Page, columns: number): Page {
  const { board, piece } = page;
  return piece ? { ...page, board: withCells(board, columns, piece.cells, piece.type), piece: null } : page;
}

/** To empty a cell of the piece in play removes the whole piece, and to paint over it leaves its other cells. */
export function paint(page: Page, columns: number, cells: readonly Cell[], kind: string): Page {
  const isPieceHit = cells.some((cell) => isOnPiece(page, cell));
  const under = !isPieceHit ? page : kind === EMPTY ? { ...page, piece: null } : withPieceLocked(page, columns);
  return { ...under, board: withCells(under.board, columns, cells, kind) };
}

export function mark(page: Page, columns: number, cells: readonly Cell[], kind: string): Page {
  return { ...page, marks: withCells(page.marks, columns, cells, kind) };
}

/** Cells come in one order, so that equal pieces are equal data. */
export function pieceOf(type: string, cells: readonly Cell[]): PlacedPiece {
  return {
    type: type as PieceType,
    cells: [...cells].sort((first, second) => first[1] - second[1] || first[0] - second[0]),
  };
}

/** A piece that covers `cell`, and is pushed inside the well where it would stick out. `turns` is clockwise. */
export function pieceAround(type: string, turns: number, cell: Cell, columns: number, rows: number): PlacedPiece {
  const cells = cellsAt(type, turns, cell);
  const [dx, dy] = [columns, rows].map((size, axis) => {
    const places = cells.map((own) => own[axis]);
    return Math.max(0, -Math.min(...places)) + Math.min(0, size - 1 - Math.max(...places));
  });
  return pieceOf(
    type,
    cells.map(([x, y]) => [x + dx, y + dy]),
  );
}

export const hasRoomFor = ({ board }: Page, { cells }: PlacedPiece): boolean =>
  cells.every((cell) => cellAt(board, cell) === EMPTY);

/** A page has one piece in play, so this moves or replaces the one that it has. */
export function putInPlay(page: Page, piece: PlacedPiece): Page {
  if (!hasRoomFor(page, piece)) throw new Refusal('noRoom');
  return { ...page, piece };
}

/** The next step of a game: the piece has locked, and full rows have cleared. */
export function pageAfter(page: Page, columns: number): Page {
  const board = withPieceLocked(page, columns).board.filter((row) => row.includes(EMPTY));
  return { ...EMPTY_PAGE, board: withoutEmptyTop(board), garbage: page.garbage };
}
