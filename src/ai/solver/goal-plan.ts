// The steps of a goal, as the searches see them. A search follows one aim at a time, although the game might finish the
// step earlier through another. That is safe, because the later steps then only have more locks to count.
import type { TimedGame } from '../../core/engine/timed-game.js';
import { goalSteps, type Goal } from '../../core/modes/goal.js';
import { aimsFor, type Aim } from './aims.js';
import { Tree, type Child, type Node, type Totals } from './tree.js';

/** A try at one step of the goal, by one aim. */
export interface Attempt {
  readonly aim: Aim;
  readonly step: number;
  /** How many pieces are left for the later steps once the aim has used all of its own. */
  readonly spare: number;
  /** The Ts that the later steps need. */
  readonly laterTs: number;
}

export class GoalPlan {
  readonly tree: Tree;

  /** The steps that are still to do. */
  readonly #steps: Goal[][];
  readonly #before: Totals;
  readonly #isDirect: boolean;
  readonly #isScored: boolean;
  readonly #digs: boolean;

  constructor(state: TimedGame, goal: Goal, isDirect: boolean) {
    this.#steps = goalSteps(goal).slice(state.goalStep);
    this.#before = state.stepLock ?? { lines: 0, score: 0, dug: 0 };
    this.#isDirect = isDirect;
    this.#isScored = goal.includes('score');
    this.#digs = goal.includes('garbage');
    this.tree = new Tree(state, this.#isScored);
  }

  isLast({ step }: Attempt): boolean {
    return step === this.#steps.length - 1;
  }

  /** The ways to take `step` from `start`, those with fewer pieces first. */
  attemptsFrom(start: Node, step: number): Attempt[] {
    const later = this.#steps.slice(step + 1);
    const laterTs = later.filter((goals) => goals.every((goal) => goal.startsWith('t-spin'))).length;
    const before = step ? start : this.#before;
    return this.#steps[step]
      .flatMap((goal) => aimsFor(goal, start, before, start.left - later.length, this.tree, this.#isDirect))
      .filter((aim) => aim.isPossible(start, aim.pieces))
      .sort((a, b) => a.pieces - b.pieces)
      .map((aim) => ({ aim, step, spare: start.left - aim.pieces, laterTs }));
  }

  childrenOf(node: Node, { aim, spare }: Attempt): Child[] {
    return this.tree.childrenOf(node, aim, aim.endsInSpin && node.left === spare + 1);
  }

  /** Whether the game goes on after this move, with the Ts that the later steps need. */
  survives(child: Child, { laterTs }: Attempt): boolean {
    return this.tree.countTs(child) >= laterTs && !this.tree.locksOut(child);
  }

  /** Whether a move that has not reached its aim still can. */
  isOpen(child: Child, attempt: Attempt): boolean {
    const pieces = child.left - attempt.spare;
    return pieces > 0 && attempt.aim.isPossible(child, pieces) && this.survives(child, attempt);
  }

  /** Everything that tells two positions with the same stack apart. `tag` separates the searches that share a set. */
  stateOf(node: Node, tag: number): number[] {
    const state = [tag, node.index, node.held?.piece.type.charCodeAt(0) ?? 0];
    if (this.#isScored) state.push(node.score, node.streak, Number(node.wasDifficult));
    if (this.#digs) state.push(node.garbage.length, ...node.garbage);
    return state;
  }
}
