import type { Board } from '../engine/board.js';
import { toMicros, type LockBudget } from '../engine/falling-piece.js';
import { dropped, fits, topOf, type Placement } from '../engine/movement.js';
import type { Piece } from '../engine/piece.js';
import type { RuleSet } from '../engine/rule-set.js';
import type { TimedGame } from '../engine/timed-game.js';

/** What decides how a piece moves. Taps take no time, so a speed matters only when it is instant. */
export interface Physics {
  readonly rules: RuleSet;
  readonly isInstant: boolean;
  /** A tap of soft drop goes all the way down, and not one row. */
  readonly hasInstantSoftDrop: boolean;
  /** A piece that has used up its lock resets locks when it lands. */
  readonly hasLockResets: boolean;
}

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
  const rowsUntilSteerable = rules.steersAboveWell ? 0 : Math.max(0, topOf(spawn) - (board.rows - 1));
  const entry = dropped(board, spawn, isInstant ? Infinity : rowsUntilSteerable);
  return spawn.y - entry.y >= rowsUntilSteerable ? entry : null;
}
