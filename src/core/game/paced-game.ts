import type { Lock } from '../engine/scorer.js';
import { refuse } from '../formats/values.js';
import { RecordedGame } from './recorded-game.js';
import type { SeededReplay } from './restore.js';

/** Long enough that a person's burst of a few quick pieces is evened out. */
const RUN_LENGTH = 20;

/** A game for a replay to be played into. It throws at the first run of pieces that is faster than `maxPace` a second. */
export class PacedGame extends RecordedGame {
  readonly #maxPace: number;
  /** A piece's time runs from the lock before it, and the first piece's from the start. */
  readonly #lockTimes = [0];

  constructor({ options, ruleSet }: SeededReplay, maxPace: number) {
    super(options, ruleSet);
    this.#maxPace = maxPace;
  }

  override locked(lock: Lock): void {
    super.locked(lock);
    const last = this.#lockTimes.push(lock.time) - 1;
    if (last < RUN_LENGTH) return;
    const duration = lock.time - this.#lockTimes[last - RUN_LENGTH]!;
    if ((RUN_LENGTH * 1000) / duration > this.#maxPace) {
      const run = `pieces ${last - RUN_LENGTH + 1} to ${last} took ${duration} ms`;
      refuse(`${run}, which is faster than the allowed pace of ${this.#maxPace} a second`);
    }
  }
}
