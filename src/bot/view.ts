import type { Board } from '../engine/board.js';
import type { Placement } from '../engine/movement.js';
import type { Piece } from '../engine/piece.js';
import type { TimedGame } from '../engine/timed-game.js';
import type { Physics } from './routes.js';

/** What a player sees. The search is given nothing else, so it cannot know a piece before the player does. */
export interface View {
  readonly board: Board;
  readonly physics: Physics;
  readonly falling: Placement;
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
export function viewOf({ board, dealer, falling, previews, rules, scorer, setup }: TimedGame): View {
  const hasHold = rules.actions.includes('hold');
  return {
    board,
    physics: { rules, isInstant: rules.gravity(scorer.level) === 0 },
    falling: falling!.placement,
    previews,
    held: dealer.held,
    hasHold,
    canSwap: hasHold && dealer.canSwap,
    hasLastPiece: setup.queueOnly,
  };
}
