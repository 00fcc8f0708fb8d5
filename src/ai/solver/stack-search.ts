// The search that tries every way, depth first. It takes turns with the beam search, which is often there sooner.
import { SHORT } from './aims.js';
import { searchBeam } from './beam-search.js';
import type { Course, Leg } from './course.js';
import { DeadEnds } from './dead-ends.js';
import type { Work } from '../slices.js';
import type { Child, Node } from './tree.js';

/** For this many pauses it works alone. That settles a small puzzle, and with its shortest solution. */
const HEAD_START = 30;
/** After that it gets one turn in so many, until the beam search gives up. */
const TURNS = 4;

export class StackSearch {
  readonly #course: Course;
  readonly #deadEnds = new DeadEnds();
  #legCount = 0;

  constructor(course: Course) {
    this.#course = course;
  }

  /** Gives the last move of a solution from where `step` begins, or `null` when every way has been tried. */
  *find(start: Node, step: number): Work<Child | null> {
    const state = this.#course.stateOf(start, -step);
    if (this.#deadEnds.has(start.stack, state)) return null;
    const legs = this.#course.legsFrom(start, step);
    const thorough = this.#tryAll(start, legs);
    const quick = searchBeam(this.#course, start, legs);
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

  *#tryAll(start: Node, legs: readonly Leg[]): Work<Child | null> {
    for (const leg of legs) {
      const found = yield* this.#from(start, leg, ++this.#legCount);
      if (found) return found;
    }
    return null;
  }

  *#from(node: Node, leg: Leg, legNumber: number): Work<Child | null> {
    const course = this.#course;
    const { aim } = leg;
    const state = course.stateOf(node, legNumber);
    if (this.#deadEnds.has(node.stack, state)) return null;
    if (course.tree.needsPause()) yield;

    const open: Child[] = [];
    for (const child of course.childrenOf(node, leg)) {
      if (!aim.isReached(child)) {
        if (course.isOpen(child, leg)) open.push(child);
      } else if (course.isLast(leg)) return child;
      else if (course.survives(child, leg)) {
        const found = yield* this.find(child, leg.step + 1);
        if (found) return found;
      }
    }
    // So near the end, to judge a position costs about as much as to try it.
    // A short solution is also left in the order of the queue, so that it has no needless hold.
    if (node.left - leg.spare > 2 && aim.pieces > SHORT) {
      for (const child of open) child.cost = aim.cost(child, 0);
      open.sort((a, b) => a.cost - b.cost);
    }
    for (const child of open) {
      const found = yield* this.#from(child, leg, legNumber);
      if (found) return found;
    }
    this.#deadEnds.add(node.stack, state);
    return null;
  }
}
