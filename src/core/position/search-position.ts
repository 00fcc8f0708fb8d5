import type { Board } from '../engine/board.js';
import { toMicros, type LockBudget } from '../engine/falling-piece.js';
import { dropped, fits, type Placement } from '../engine/movement.js';
import type { Piece } from '../engine/piece.js';
import type { TimedGame } from '../engine/timed-game.js';
import { rowsUntilSteerable, type Physics } from './routes.js';

/** What a player sees, with no clock. A search that is given nothing else cannot know a piece before the player does. */
export interface SearchPosition {
  readonly board: Board;
  readonly physics: Physics;
  readonly falling: Placement;
  readonly budget?: LockBudget;
  readonly isSteerable: boolean;
  readonly previews: readonly Piece[];
  readonly held: Piece | null;
  /** Whether the rules have a hold at all. */
  readonly hasHold: boolean;
  /** Whether hold would work now. */
  readonly canSwap: boolean;
  /** Whether the pieces run out, as in a puzzle. */
  readonly hasLastPiece: boolean;
}

/** A piece must be in play. */
export function searchPositionOf(game: TimedGame): SearchPosition {
  const { board, dealer, falling, previews, rules, setup } = game;
  const { level } = game.scorer;
  const hasHold = rules.actions.includes('hold');
  const gravity = rules.gravity(level);
  const { placement, budget, isSteerable } = falling!;
  return {
    board,
    physics: {
      rules,
      isInstant: toMicros(gravity) === 0,
      hasInstantSoftDrop: toMicros(rules.softDrop(gravity, setup.handling.softDrop, level)) === 0,
      hasLockResets: Number.isFinite(rules.lockDelay(level)),
    },
    falling: placement,
    budget,
    isSteerable,
    previews,
    held: dealer.held,
    hasHold,
    canSwap: hasHold && dealer.canSwap,
    hasLastPiece: setup.queueOnly,
  };
}

/** Where a new piece first answers to the buttons, or `null` if the stack stops it before that. */
export function entryOf(board: Board, piece: Piece, { rules, isInstant }: Physics): Placement | null {
  const spawn = rules.spawn(piece, board);
  if (!fits(board, spawn)) return null;
  const rows = rowsUntilSteerable(board, rules, spawn);
  const entry = dropped(board, spawn, isInstant ? Infinity : rows);
  return spawn.y - entry.y >= rows ? entry : null;
}
