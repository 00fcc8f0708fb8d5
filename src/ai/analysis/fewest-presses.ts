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
export type Descent = 'last' | 'chosen' | 'instant';

export interface Journey {
  readonly board: Board;
  readonly rules: RuleSet;
  readonly start: Placement;
  /** Any turn that fills the same cells will do. If it is a spin, the route must end in that spin. */
  readonly end: Placement;
}

/** No place in the widest well needs as many. It ends a search in which kicks could climb a wall for ever. */
const MOST_PRESSES = 16;
const DIRECTIONS: readonly Direction[] = [-1, 1];

/** A press is a turn, a shift by one cell, or a direction held as far as it goes. Gives `Infinity` if there is no way. */
export function fewestPresses(journey: Journey, descent: Descent): number {
  const { board, start } = journey;
  const isAtEnd = endTest(journey);
  const visited = new Set<number>();
  let reached = [descent === 'instant' ? dropped(board, start) : start];
  for (let presses = 0; presses <= MOST_PRESSES; presses++) {
    const next: Placement[] = [];
    for (const placement of reached) {
      const landing = dropped(board, placement);
      if (isAtEnd(landing)) return presses;
      for (const from of descent === 'chosen' ? [placement, landing] : [placement]) {
        const key = (from.y * 32 + from.x) * 4 + from.rotation;
        if (!visited.has(key)) next.push(...afterOnePress(journey, from, descent));
        visited.add(key);
      }
    }
    reached = next;
  }
  return Infinity;
}

function endTest({ end }: Journey): (landing: Placement) => boolean {
  const outlines = outlinesOf(end.piece);
  return (landing) =>
    outlines[landing.rotation] === outlines[end.rotation] &&
    landing.x + shapeOf(landing).left === end.x + shapeOf(end).left &&
    bottomOf(landing) === bottomOf(end) &&
    (end.spin === 'none' || landing.spin === end.spin);
}

function afterOnePress({ board, rules }: Journey, from: Placement, descent: Descent): Placement[] {
  const settle = (placement: Placement): Placement => (descent === 'instant' ? dropped(board, placement) : placement);
  const reached: Placement[] = [];
  for (const [, turn] of turnsOf(rules)) {
    const placement = turned(board, from, turn, rules.rotation);
    if (placement) reached.push(settle(placement));
  }
  for (const direction of DIRECTIONS) {
    if (!fits(board, from, direction)) continue;
    const tapped = settle(moved(from, direction, 0));
    let held = tapped;
    while (fits(board, held, direction)) held = settle(moved(held, direction, 0));
    reached.push(tapped, held);
  }
  return reached;
}
