// The search that finds most solutions: piece by piece, it keeps only the most promising positions. It proves nothing.
import type { GoalPlan, Attempt } from './goal-plan.js';
import { PositionSet } from './position-set.js';
import type { Work } from '../slices.js';
import type { Child, Node } from './tree.js';

const FIRST_WIDTH = 4;
/** Each round's beam is twice as wide as the one before. The widest can still be sorted well within a frame. */
const ROUNDS = 10;
/** It is large enough that a position at a later step of the goal comes before all others. */
const STEP_BONUS = 1e12;

interface Entry {
  readonly node: Node;
  readonly attempt: Attempt;
  readonly cost: number;
}

const isMain = ({ aim }: Attempt): boolean => aim.isMain;

function* sweep(plan: GoalPlan, first: Entry, round: number): Work<Child | null> {
  const width = FIRST_WIDTH << round;
  const seen = new PositionSet();
  for (let layer = [first]; layer.length;) {
    const next: Entry[] = [];
    let worst = Infinity;
    const trim = (): void => {
      next.sort((a, b) => a.cost - b.cost).splice(width);
      worst = next[width - 1]?.cost ?? Infinity;
    };
    const offer = (node: Child, attempt: Attempt): void => {
      const cost = attempt.aim.cost(node, round) - STEP_BONUS * attempt.step;
      if (cost >= worst) return;
      const state = plan.stateOf(node, attempt.step + (attempt.spare << 5));
      if (seen.has(node.stack, state)) return;
      seen.add(node.stack, state);
      if (next.push({ node, attempt, cost }) === 2 * width) trim();
    };
    for (const { node, attempt } of layer) {
      if (plan.tree.needsYield()) yield;
      for (const child of plan.childrenOf(node, attempt)) {
        if (!attempt.aim.isReached(child)) {
          if (plan.isOpen(child, attempt)) offer(child, attempt);
        } else if (plan.isLast(attempt)) return child;
        else if (plan.survives(child, attempt)) {
          for (const later of plan.attemptsFrom(child, attempt.step + 1).filter(isMain)) offer(child, later);
          yield;
        }
      }
    }
    trim();
    layer = next;
  }
  return null;
}

/** Returns the last move of a solution from `node`, or `null` if it finds none. */
export function* searchBeam(plan: GoalPlan, node: Node, attempts: readonly Attempt[]): Work<Child | null> {
  for (let round = 0; round < ROUNDS; round++) {
    for (const attempt of attempts.filter(isMain)) {
      const found = yield* sweep(plan, { node, attempt, cost: 0 }, round);
      if (found) return found;
    }
  }
  return null;
}
