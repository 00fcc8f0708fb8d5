import { readInputs, type Input } from '../formats/input-log.js';
import { LiveSeat } from './live-seat.js';
import { MAX_LAG, SEND_INTERVAL } from './protocol.js';

/** When the picture is more than this many milliseconds behind the moves that have arrived, it plays at double speed. */
const MAX_DELAY = 3 * SEND_INTERVAL;

/**
 * Shows another player's game. Their moves arrive in batches, so this plays them a little later, at the pace at which
 * they were made. It waits whenever it runs out of moves, and so finds the delay that the network needs.
 */
export class DelayedSeat {
  readonly shown: LiveSeat;

  readonly #heard: LiveSeat;

  constructor(heard: LiveSeat) {
    this.#heard = heard;
    this.shown = new LiveSeat(heard.game.options);
    this.catchUp();
  }

  /** Milliseconds until the picture may next change, as far as is known. */
  get idleTime(): number {
    const { shown } = this;
    if (shown.time >= this.#heard.time) return Infinity;
    const nextInput = this.#nextInput?.time ?? Infinity;
    return Math.max(1, Math.min(shown.game.idleTime, nextInput - shown.time) / this.#speed);
  }

  advance(ms: number): void {
    if (this.#delay > MAX_LAG) this.catchUp();
    else this.#playTo(Math.min(this.shown.time + ms * this.#speed, this.#heard.time));
  }

  catchUp(): void {
    this.#playTo(this.#heard.time);
  }

  get #delay(): number {
    return this.#heard.time - this.shown.time;
  }

  get #speed(): number {
    return this.#delay > MAX_DELAY ? 2 : 1;
  }

  /** Playing an input writes the same bytes again, so the end of the one log is the place in the other. */
  get #nextInput(): Input | undefined {
    const [input] = readInputs(this.#heard.bytes, this.shown.logEnd);
    return input;
  }

  #playTo(time: number): void {
    for (const input of readInputs(this.#heard.bytes, this.shown.logEnd)) {
      if (input.time > time) break;
      this.shown.apply(input);
    }
    this.shown.advanceTo(time);
  }
}
