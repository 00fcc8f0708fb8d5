import { cellsOf } from '../engine/movement.js';
import type { PieceType } from '../engine/piece.js';
import type { TimedGame } from '../engine/timed-game.js';

/** A game at one moment, as plain data. */
export interface Snapshot<Status extends string = 'playing' | 'over'> {
  status: Status;
  /** Milliseconds of play. */
  time: number;
  score: number;
  lines: number;
  level: number;
  /** How many pieces have locked. */
  pieces: number;
  /** Locked cells from top to bottom, without the empty top rows. `.` is empty and `X` grey. */
  board: string[];
  piece: { type: PieceType; rotation: number; cells: [x: number, y: number][] } | null;
  hold: PieceType | null;
  next: PieceType[];
  /** The rows of garbage that wait to rise. */
  incoming: number;
}

export function takeSnapshot(game: TimedGame): Snapshot {
  const { score, lines, level, pieces } = game.scorer;
  const placement = game.falling?.placement;
  return {
    status: game.endReason ? 'over' : 'playing',
    time: game.time,
    score,
    lines,
    level,
    pieces,
    board: game.board.toRows(),
    piece: placement ? { type: placement.piece.type, rotation: placement.rotation, cells: cellsOf(placement) } : null,
    hold: game.dealer.held?.type ?? null,
    next: game.previews.map(({ type }) => type),
    incoming: game.garbage.incoming,
  };
}
