import type { Lock } from '../engine/scorer.js';
import type { GameObserver } from '../engine/timed-game.js';
import { refuse } from '../formats/values.js';

/** Long enough that a person's burst of a few quick pieces is evened out. */
const RUN_LENGTH = 20;
/** Fewer pieces than this say nothing about a player's pace. */
const SHORTEST_GAME = 5;

/** Watches one player's locks, and throws at the first run of pieces that is faster than `maxPace` a second. */
export class PaceCheck implements GameObserver {
  readonly #maxPace: number;
  readonly #subject: string;
  /** A piece's time runs from the lock before it, and the first piece's from the start. */
  readonly #lockTimes = [0];

  constructor(maxPace: number, subject: string = 'pieces') {
    this.#maxPace = maxPace;
    this.#subject = subject;
  }

  moved(): void {}

  locked({ time }: Lock): void {
    if (this.#lockTimes.push(time) > RUN_LENGTH) this.#judgeLast(RUN_LENGTH);
  }

  /** Call it after the last input. A game that is too short for a run is judged as a whole. */
  finish(): void {
    const pieces = this.#lockTimes.length - 1;
    if (pieces >= SHORTEST_GAME && pieces < RUN_LENGTH) this.#judgeLast(pieces);
  }

  #judgeLast(pieces: number): void {
    const last = this.#lockTimes.length - 1;
    const duration = this.#lockTimes[last] - this.#lockTimes[last - pieces];
    if ((pieces * 1000) / duration > this.#maxPace) {
      const run = `${this.#subject} ${last - pieces + 1} to ${last} took ${duration} ms`;
      refuse(`${run}, which is faster than the allowed pace of ${this.#maxPace} a second`);
    }
  }
}
