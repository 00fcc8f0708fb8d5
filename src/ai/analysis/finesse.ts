// Whether a piece took more presses than its place needs. Wherever there is doubt, the player has the benefit of it.
import { Board } from '../../core/engine/board.js';
import { bottomOf, dropped, moved, type Placement } from '../../core/engine/movement.js';
import type { Piece } from '../../core/engine/piece.js';
import type { RuleSet } from '../../core/engine/rule-set.js';
import { rowsWithoutPiece } from '../../core/engine/without-piece.js';
import { rowsUntilSteerable } from '../../core/position/routes.js';
import { fewestPresses, type Press } from './fewest-presses.js';

/** A piece that reaches the stack in fewer milliseconds may get there before the player has steered it. */
const STEERING_TIME = 1000;
/** A piece that lands in fewer milliseconds is on the stack before the first press. */
const REACTION_TIME = 200;

interface Placed {
  /** The board with the piece on it, before any rows have left. */
  readonly board: Board;
  readonly rules: RuleSet;
  /** The level at which the piece fell. */
  readonly level: number;
  readonly placement: Placement;
}

/** A way to the same place with fewer than `presses`. If there is one, the piece is a finesse fault. */
export function shorterWay(
  { board: boardAfter, rules, level, placement: end }: Placed,
  presses: number,
): Press[] | null {
  if (presses === 0) return null;
  const isShorter = (way?: Press[]): way is Press[] => !!way && way.length < presses;

  // Players learn their routes for an empty well, and need not spot a short cut that the stack happens to offer.
  const emptyWell = new Board(boardAfter);
  const start = firstSteerable(emptyWell, rules, end.piece);
  const onFloor = moved(end, 0, -bottomOf(end));
  if (!isShorter(fewestPresses({ board: emptyWell, rules, start, end: onFloor }, 'last'))) return null;

  const board = new Board(boardAfter, rowsWithoutPiece(boardAfter, end));
  const journey = { board, rules, start: firstSteerable(board, rules, end.piece), end };
  // A place that cannot be reached from above needs a tuck or a spin.
  const way = fewestPresses(journey, 'last') ?? fewestPresses(journey, 'chosen');
  if (!isShorter(way)) return null;

  const timeInAir = rules.gravity(level) * Math.max(1, bottomOf(start) - board.height);
  if (timeInAir >= STEERING_TIME) return way;
  const alongStack = fewestPresses(journey, 'instant');
  if (!isShorter(alongStack)) return null;
  return timeInAir < REACTION_TIME ? alongStack : way;
}

function firstSteerable(board: Board, rules: RuleSet, piece: Piece): Placement {
  const entry = rules.spawn(piece, board);
  return dropped(board, entry, rowsUntilSteerable(board, rules, entry));
}
