import { requireDuration } from '../../core/formats/durations.js';
import type { Clock } from './clock.js';

interface Alarm {
  readonly time: number;
  readonly callback: () => void;
}

/** Many fractional steps may add up to just under a whole number. */
const ALARM_SLACK = 1e-7;

/** A clock for tests: set it as a game's `clock`, and time passes only in `advance`. Games may share one. */
export class ManualClock implements Clock {
  readonly isManual = true;
  // Not #private, so that the clock still works behind a framework's reactive proxy.
  private time = 0;
  private alarms: Alarm[] = [];

  now(): number {
    return this.time;
  }

  schedule(callback: () => void, ms: number): () => void {
    this.alarms.push({ time: this.time + ms, callback });
    this.alarms.sort((a, b) => a.time - b.time);
    return () => {
      this.alarms = this.alarms.filter((alarm) => alarm.callback !== callback);
    };
  }

  /** Runs `ms` milliseconds of play at once. */
  advance(ms: number): void {
    requireDuration(ms);
    const end = this.time + ms;
    while (this.alarms[0]?.time <= end + ALARM_SLACK) {
      const { time, callback } = this.alarms.shift()!;
      this.time = Math.max(this.time, time);
      callback();
    }
    this.time = Math.max(this.time, end);
  }
}
