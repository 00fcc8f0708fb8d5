// The search that tries every way, depth first. It takes turns with the beam search, which is often there sooner.
import { SHORT } from './aims.js';
import { searchBeam } from './beam-search.js';
import type { GoalPlan, Attempt } from './goal-plan.js';
import { PositionSet } from './position-set.js';
import type { Work } from '../slices.js';
import type { Child, Node } from './tree.js';

/** The depth-first search runs alone for this many yields. That is enough to find a small puzzle's shortest solution. */
const HEAD_START = 30;
/** After that it gets one turn in so many, until the beam search gives up. */
const TURNS = 4;

export class StackSearch {
  readonly #plan: GoalPlan;
  readonly #deadEnds = new PositionSet();
  #attemptCount = 0;

  constructor(plan: GoalPlan) {
    this.#plan = plan;
  }

  /** Returns the last move of a solution from where `step` begins, or `null` when every way has been tried. */
  *find(start: Node, step: number): Work<Child | null> {
    const state = this.#plan.stateOf(start, -step);
    if (this.#deadEnds.has(start.stack, state)) return null;
    const attempts = this.#plan.attemptsFrom(start, step);
    const thorough = this.#tryAll(start, attempts);
    const quick = searchBeam(this.#plan, start, attempts);
    for (let turn = 0; ; turn++) {
      yield;
      if (turn > HEAD_START && turn % TURNS > 0) {
        const { done, value } = quick.next();
        if (!done) continue;
        if (value) return value;
      }
      const { done, value } = thorough.next();
      if (done && !value) this.#deadEnds.add(start.stack, state);
      if (done) return value;
    }
  }

  *#tryAll(start: Node, attempts: readonly Attempt[]): Work<Child | null> {
    for (const attempt of attempts) {
      const found = yield* this.#from(start, attempt, ++this.#attemptCount);
      if (found) return found;
    }
    return null;
  }

  *#from(node: Node, attempt: Attempt, attemptNumber: number): Work<Child | null> {
    const plan = this.#plan;
    const { aim } = attempt;
    const state = plan.stateOf(node, attemptNumber);
    if (this.#deadEnds.has(node.stack, state)) return null;
    if (plan.tree.needsYield()) yield;

    const open: Child[] = [];
    for (const child of plan.childrenOf(node, attempt)) {
      if (!aim.isReached(child)) {
        if (plan.isOpen(child, attempt)) open.push(child);
      } else if (plan.isLast(attempt)) return child;
      else if (plan.survives(child, attempt)) {
        const found = yield* this.find(child, attempt.step + 1);
        if (found) return found;
      }
    }
    // Near the end, sorting is not worth it: scoring a position costs about as much as trying it.
    // A short solution is also left in the order of the queue, so that it has no needless hold.
    if (node.left - attempt.spare > 2 && aim.pieces > SHORT) {
      for (const child of open) child.cost = aim.cost(child, 0);
      open.sort((a, b) => a.cost - b.cost);
    }
    for (const child of open) {
      const found = yield* this.#from(child, attempt, attemptNumber);
      if (found) return found;
    }
    this.#deadEnds.add(node.stack, state);
    return null;
  }
}
