import type { CellKind, WellSize } from '../engine/board.js';
import { cellsOf, type Placement } from '../engine/movement.js';
import type { Cell, PieceType } from '../engine/piece.js';
import type { TimedGame } from '../engine/timed-game.js';

export interface PlacedPiece {
  readonly type: PieceType;
  readonly cells: readonly Cell[];
}

/** Highlights an empty cell, in the colour of `kind`. */
export interface Mark {
  readonly cell: Cell;
  readonly kind: CellKind;
  readonly isHint?: boolean;
}

/** A well and its pieces as plain data, with no rules and no clock. Both games and diagrams are drawn from it. */
export interface Position extends WellSize {
  /** The locked cells: rows from the top of the stack down, with one `CellKind` for each cell. */
  readonly board: readonly string[];
  readonly piece: PlacedPiece | null;
  /** The letter of the held piece, or an empty string. */
  readonly hold: string;
  /** The letters of the pieces still to be dealt. On a fumen's page that includes `piece`, which is only a plan. */
  readonly next: string;
  readonly marks: readonly Mark[];
}

export function placedPiece(placement?: Placement): PlacedPiece | null {
  return placement ? { type: placement.piece.type, cells: cellsOf(placement) } : null;
}

/** This copies the list of rows. To follow a piece as it moves, `placedPiece` is enough. */
export function positionOf({ board, falling, dealer, previews }: TimedGame, marks: readonly Mark[] = []): Position {
  return {
    columns: board.columns,
    rows: board.rows,
    board: board.toRows(),
    piece: placedPiece(falling?.placement),
    hold: dealer.held?.type ?? '',
    next: previews.map(({ type }) => type).join(''),
    marks,
  };
}

/** Returns values that change whenever the locked cells or the waiting garbage do. */
export function selectStack(game: TimedGame): unknown[] {
  return [game.scorer.pieces, game.board.height, game.clearing?.step, game.garbage.incoming];
}
