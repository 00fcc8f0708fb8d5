// Chooses a landing: every one is judged by itself, then the best few by what the next piece can make of them.
import type { Board } from '../../core/engine/board.js';
import type { Placement } from '../../core/engine/movement.js';
import type { Piece } from '../../core/engine/piece.js';
import { lockOnCopy, outcomeOf } from '../../core/position/outcome.js';
import { entryOf, type Physics, type SearchPosition } from '../../core/position/search-position.js';
import { RouteFinder, type Landing } from '../../core/position/routes.js';
import { moveCost, stackCost, type Style } from './evaluation.js';
import { styleFor } from './styles.js';

/** How many landings are tried with the next piece. The time for a plan grows in step with it. */
const SHORTLIST = 4;

/** A piece that can be played now. */
interface Option {
  readonly swaps: boolean;
  readonly start: Placement;
  /** The pieces that are known to be playable after it. */
  readonly followers: readonly Piece[];
}

export interface Choice {
  readonly option: Option;
  readonly landing: Landing;
}

interface Cost {
  readonly move: number;
  /** The move and the stack that it leaves. */
  readonly total: number;
}

const LOSS: Cost = { move: Infinity, total: Infinity };

/** There is always a choice: where every landing loses, it is one of those. */
export function choose(position: SearchPosition): Choice {
  const { board, physics } = position;
  const style = styleFor(position);
  // Without a sonic drop, a slide on the stack would have to be timed.
  const stage = physics.rules.actions.includes('sonic-drop') ? 'stackLandings' : 'directLandings';
  const shortlist = optionsOf(position)
    .flatMap((option) => {
      const finder = new RouteFinder(board, option.start, physics, option.swaps ? undefined : position.budget);
      return finder[stage]().map((landing) => ({
        option,
        landing,
        cost: costOf(board, landing.placement, physics, style),
      }));
    })
    .sort((a, b) => a.cost.total - b.cost.total)
    .slice(0, SHORTLIST);
  // Without a preview, the next piece could be any.
  if (position.previews.length === 0) return shortlist[0];

  const totals = shortlist.map(({ option, landing, cost }) => {
    const next = lockOnCopy(board, landing.placement, physics.rules).board;
    return cost.move + Math.min(...option.followers.map((piece) => lowestCost(next, piece, physics, style)));
  });
  return shortlist[totals.indexOf(Math.min(...totals))];
}

function optionsOf({ board, physics, falling, previews, held, hasHold, canSwap }: SearchPosition): Option[] {
  const [first, second] = previews;
  const kept = { swaps: false, start: falling, followers: known(first, hasHold ? (held ?? second) : undefined) };
  const replacement = held ?? first;
  const start = canSwap && replacement && entryOf(board, replacement, physics);
  return start ? [kept, { swaps: true, start, followers: known(held ? first : second, falling.piece) }] : [kept];
}

function known(...pieces: (Piece | undefined)[]): Piece[] {
  return [...new Set(pieces)].filter((piece) => piece !== undefined);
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
