import type { Board } from './board.js';
import { shallowCopy } from './copy.js';
import type { ClearStep } from './rule-set.js';

/** The time between a clear and the next piece. Turns and a hold that are pressed meanwhile are kept for that piece. */
export class Clearing {
  /** Game time at which `step` ends. */
  due: number;
  /** Clockwise quarter turns, 0 to 3. */
  turns = 0;
  wantsHold = false;

  private board: Board;
  private readonly steps: readonly ClearStep[];
  private index = 0;

  constructor(board: Board, steps: readonly ClearStep[], now: number) {
    this.board = board;
    this.steps = steps;
    this.due = now;
    this.beginStep();
  }

  get step(): ClearStep {
    return this.steps[this.index];
  }

  /** Removes the rows of the current step, and returns whether another step follows. */
  endStep(): boolean {
    this.board.removeRows(this.step.remove);
    if (++this.index === this.steps.length) return false;
    this.beginStep();
    return true;
  }

  copy(board: Board): Clearing {
    const copy = shallowCopy(this);
    copy.board = board;
    return copy;
  }

  private beginStep(): void {
    const { rows, repaint, duration } = this.step;
    if (repaint) this.board.repaintRows(rows, repaint);
    this.due += duration;
  }
}
