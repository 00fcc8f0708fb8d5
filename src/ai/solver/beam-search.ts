// The search that finds most solutions: piece by piece, it keeps only the most promising positions. It proves nothing.
import type { Course, Leg } from './course.js';
import { DeadEnds } from './dead-ends.js';
import type { Work } from '../slices.js';
import type { Child, Node } from './tree.js';

const FIRST_WIDTH = 4;
/** Each is twice as wide as the one before. The last still sorts its positions well within a frame. */
const ROUNDS = 10;
/** A position that is a step further on comes before all others. */
const STEP_BONUS = 1e12;

interface Entry {
  readonly node: Node;
  readonly leg: Leg;
  readonly cost: number;
}

const isMain = ({ aim }: Leg): boolean => aim.isMain;

function* sweep(course: Course, first: Entry, round: number): Work<Child | null> {
  const width = FIRST_WIDTH << round;
  const seen = new DeadEnds();
  for (let layer = [first]; layer.length;) {
    const next: Entry[] = [];
    let worst = Infinity;
    const trim = (): void => {
      next.sort((a, b) => a.cost - b.cost).splice(width);
      worst = next[width - 1]?.cost ?? Infinity;
    };
    const offer = (node: Child, leg: Leg): void => {
      const cost = leg.aim.cost(node, round) - STEP_BONUS * leg.step;
      if (cost >= worst) return;
      const state = course.stateOf(node, leg.step + (leg.spare << 5));
      if (seen.has(node.stack, state)) return;
      seen.add(node.stack, state);
      if (next.push({ node, leg, cost }) === 2 * width) trim();
    };
    for (const { node, leg } of layer) {
      if (course.tree.needsPause()) yield;
      for (const child of course.childrenOf(node, leg)) {
        if (!leg.aim.isReached(child)) {
          if (course.isOpen(child, leg)) offer(child, leg);
        } else if (course.isLast(leg)) return child;
        else if (course.survives(child, leg)) {
          for (const later of course.legsFrom(child, leg.step + 1).filter(isMain)) offer(child, later);
          yield;
        }
      }
    }
    trim();
    layer = next;
  }
  return null;
}

/** Gives the last move of a solution from `node`, or `null` if it finds none. */
export function* searchBeam(course: Course, node: Node, legs: readonly Leg[]): Work<Child | null> {
  for (let round = 0; round < ROUNDS; round++) {
    for (const leg of legs.filter(isMain)) {
      const found = yield* sweep(course, { node, leg, cost: 0 }, round);
      if (found) return found;
    }
  }
  return null;
}
