import { ROUNDING_SLACK } from '../../core/formats/durations.js';
import { FRAME_MS, systemClock, type Clock } from './clock.js';

/** A wake-up later than this is a stall. The rest of the delay is dropped, so that no piece falls unseen. */
const STALL_MS = 50;

/** Anything that moves with time. */
export interface Ticking {
  /** Milliseconds until it next changes by itself. */
  readonly idleTime: number;
  /** `ms` is a whole number. With `isInputWaiting`, a press is about to be drawn, so slow work should be put off. */
  advance(ms: number, isInputWaiting?: boolean): void;
}

/** Feeds a clock's time to one thing at a time, and sleeps for as long as that thing is idle. */
export class Ticker {
  readonly #onWake: () => void;
  #clock = systemClock;
  #target: Ticking | null = null;
  /** Clock time up to which the target has run. */
  #syncedAt = 0;
  #wakeAt = Infinity;
  #requestedAt = Infinity;
  #cancel?: () => void;

  /** `onWake` must call `sync` and then `run`. */
  constructor(onWake: () => void) {
    this.#onWake = onWake;
  }

  /** Schedules the next wake-up, so call it after every change to the target. A `target` of `null` cancels it. */
  run(target: Ticking | null, clock: Clock): void {
    if (target !== this.#target || clock !== this.#clock) {
      this.#sleepUntil(Infinity);
      this.#requestedAt = Infinity;
      this.#target = target;
      this.#clock = clock;
      this.#syncedAt = clock.now();
    }
    if (target) this.#sleepUntil(Math.min(this.#syncedAt + target.idleTime, this.#requestedAt));
  }

  /** Brings the target up to the present, or to an input that is `age` milliseconds old. Time never runs backwards. */
  sync(age?: number): void {
    // Under a manual clock nothing is ever late: neither an input nor a wake-up.
    const { isManual } = this.#clock;
    const now = this.#clock.now() - (isManual ? 0 : (age ?? 0));
    const elapsed = Math.floor(now - this.#syncedAt + ROUNDING_SLACK);
    if (!this.#target || elapsed <= 0) return;
    const stall = isManual ? 0 : Math.max(0, Math.floor(now - this.#wakeAt - STALL_MS));
    this.#syncedAt += elapsed;
    // The board paints again now that time has moved, and asks for another wake-up if its effect is still running.
    this.#requestedAt = Infinity;
    this.#target.advance(Math.max(0, elapsed - stall), age !== undefined);
  }

  /** Wakes once more, for an effect on the screen: after `ms`, but no sooner than the next frame. */
  requestWake(ms: number): void {
    this.#requestedAt = this.#syncedAt + Math.max(ms, FRAME_MS);
    this.run(this.#target, this.#clock);
  }

  #sleepUntil(time: number): void {
    if (time === this.#wakeAt && this.#cancel) return;
    this.#cancel?.();
    this.#cancel = undefined;
    this.#wakeAt = time;
    if (time === Infinity) return;
    const wake = (): void => {
      this.#cancel = undefined;
      this.#onWake();
    };
    this.#cancel = this.#clock.schedule(wake, time - this.#clock.now());
  }
}
