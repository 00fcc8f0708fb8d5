import type { Action } from '../../core/engine/actions.js';
import type { Board } from '../../core/engine/board.js';
import {
  bottomOf,
  dropped,
  fits,
  moved,
  shapeOf,
  turned,
  type Direction,
  type Placement,
} from '../../core/engine/movement.js';
import type { RuleSet } from '../../core/engine/rule-set.js';
import { outlinesOf, turnsOf } from '../../core/position/routes.js';

/** When a piece comes down: after its last press, whenever the player likes, or at once after every move. */
type Descent = 'last' | 'chosen' | 'instant';

interface Journey {
  readonly board: Board;
  readonly rules: RuleSet;
  readonly start: Placement;
  /** Any turn that fills the same cells will do. If it is a spin, the route must end in that spin. */
  readonly end: Placement;
}

/** No place in the widest well needs as many. It ends a search in which kicks could climb a wall for ever. */
const MOST_PRESSES = 16;
const DIRECTIONS: readonly Direction[] = [-1, 1];

/** A turn, a shift by one cell, or a direction held as far as it goes. */
export interface Press {
  readonly action: Action;
  readonly isHeld?: boolean;
  /** The piece must come down to the stack before this press. */
  readonly isOnStack?: boolean;
  /** Where the piece is afterwards. */
  readonly placement: Placement;
}

/** The shortest way to the end of the journey, if there is one. */
export function fewestPresses(journey: Journey, descent: Descent): Press[] | undefined {
  const { board, start } = journey;
  const isAtEnd = endTest(journey);
  const visited = new Set<number>();
  const entry = descent === 'instant' ? dropped(board, start) : start;
  // A breadth-first search: the loop also reaches the ways that it adds.
  const ways: Press[][] = [[]];
  for (const way of ways) {
    if (way.length > MOST_PRESSES) return;
    const placement = way.at(-1)?.placement ?? entry;
    const landing = dropped(board, placement);
    if (isAtEnd(landing)) return way;
    for (const from of descent === 'chosen' ? [placement, landing] : [placement]) {
      const key = (from.y * 32 + from.x) * 4 + from.rotation;
      if (visited.has(key)) continue;
      visited.add(key);
      for (const press of pressesFrom(journey, from, descent)) {
        ways.push([...way, from === placement ? press : { ...press, isOnStack: true }]);
      }
    }
  }
}

function endTest({ end }: Journey): (landing: Placement) => boolean {
  const outlines = outlinesOf(end.piece);
  return (landing) =>
    outlines[landing.rotation] === outlines[end.rotation] &&
    landing.x + shapeOf(landing).left === end.x + shapeOf(end).left &&
    bottomOf(landing) === bottomOf(end) &&
    (end.spin === 'none' || landing.spin === end.spin);
}

function pressesFrom({ board, rules }: Journey, from: Placement, descent: Descent): Press[] {
  const settle = (placement: Placement): Placement => (descent === 'instant' ? dropped(board, placement) : placement);
  const presses: Press[] = [];
  for (const [action, turn] of turnsOf(rules)) {
    const placement = turned(board, from, turn, rules.rotation);
    if (placement) presses.push({ action, placement: settle(placement) });
  }
  for (const direction of DIRECTIONS) {
    if (!fits(board, from, direction)) continue;
    const action = direction < 0 ? 'left' : 'right';
    const tapped = settle(moved(from, direction, 0));
    let held = tapped;
    while (fits(board, held, direction)) held = settle(moved(held, direction, 0));
    presses.push({ action, placement: tapped }, { action, placement: held, isHeld: true });
  }
  return presses;
}
