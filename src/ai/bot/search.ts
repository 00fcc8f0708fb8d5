// Chooses a landing: every one is judged by itself, then the best few by what the next piece can make of them.
import type { Board } from '../../core/engine/board.js';
import type { Placement } from '../../core/engine/movement.js';
import type { Piece } from '../../core/engine/piece.js';
import { lockOnCopy, outcomeOf } from '../../core/position/outcome.js';
import { entryOf, type SearchPosition } from '../../core/position/search-position.js';
import { RouteFinder, type Landing, type Physics } from '../../core/position/routes.js';
import { moveCost, stackCost, type Style } from './evaluation.js';
import { styleFor } from './styles.js';

/** How many landings are tried with the next piece. The time for a plan grows in step with it. */
const SHORTLIST = 4;

/** A landing of the piece in play or, if it `swaps`, of the one that hold would bring. */
export interface Choice extends Landing {
  readonly swaps: boolean;
}

interface Cost {
  readonly move: number;
  /** The move and the stack that it leaves. */
  readonly total: number;
}

const LOSS: Cost = { move: Infinity, total: Infinity };

/** It always returns a choice, even if every landing loses the game. */
export function choose(position: SearchPosition): Choice {
  const { board, physics } = position;
  const style = styleFor(position);
  const shortlist = choicesOf(position)
    .map((choice) => ({ choice, cost: costOf(board, choice.placement, physics, style) }))
    .sort((a, b) => a.cost.total - b.cost.total)
    .slice(0, SHORTLIST);
  // Without a preview, the next piece could be any.
  if (position.previews.length === 0) return shortlist[0].choice;

  const totals = shortlist.map(({ choice, cost }) => {
    const next = lockOnCopy(board, choice.placement, physics.rules).board;
    const followers = followersOf(position, choice.swaps);
    return cost.move + Math.min(...followers.map((piece) => lowestCost(next, piece, physics, style)));
  });
  return shortlist[totals.indexOf(Math.min(...totals))].choice;
}

/** Without `slides`, only straight drops count. That is the default where a slide on the stack would have to be timed. */
export function choicesOf(
  { board, physics, falling, budget, previews, held, canSwap }: SearchPosition,
  slides: boolean = physics.rules.actions.includes('sonic-drop'),
): Choice[] {
  const landingsOf = (finder: RouteFinder, swaps: boolean): Choice[] =>
    (slides ? finder.stackLandings() : finder.directLandings()).map(({ placement, route }) => ({
      placement,
      route,
      swaps,
    }));
  const kept = landingsOf(new RouteFinder(board, falling, physics, budget), false);
  const other = held ?? previews[0];
  const entry = canSwap && other && entryOf(board, other, physics);
  return entry ? [...kept, ...landingsOf(new RouteFinder(board, entry, physics), true)] : kept;
}

/** The pieces that are known to be playable on the next turn. */
function followersOf({ falling, previews: [first, second], held, hasHold }: SearchPosition, swaps: boolean): Piece[] {
  const pieces = swaps ? [held ? first : second, falling.piece] : [first, hasHold && (held ?? second)];
  return [...new Set(pieces)].filter((piece) => !!piece);
}

function lowestCost(board: Board, piece: Piece, physics: Physics, style: Style): number {
  const start = entryOf(board, piece, physics);
  if (!start) return LOSS.total;
  const landings = new RouteFinder(board, start, physics).directLandings();
  return Math.min(...landings.map(({ placement }) => costOf(board, placement, physics, style).total));
}

function costOf(board: Board, placement: Placement, { rules }: Physics, style: Style): Cost {
  const outcome = outcomeOf(board, placement, rules);
  if (!outcome) return LOSS;
  const move = moveCost(placement, outcome.cleared.length, style);
  return { move, total: move + stackCost(outcome.stack, style, board) };
}
