import { ALLOWANCE, COUNTDOWN, MAX_LAG } from '../../core/online/protocol.js';
import type { SeatNumber } from '../../core/round/round.js';

/** Each pause costs at least this, because the countdown after it is time to think. */
const MIN_PAUSE_COST = 2000;

/** The clocks of a match, as plain data. Times are the server's, in milliseconds. */
export interface ClockState {
  /** When the round's clock was 0, or will be. */
  origin: number;
  /** `null` while the clock runs. */
  pausedAt: number | null;
  /** By seat: what is left of the allowance, as of `awaySince` for a player who is away. */
  readonly allowances: number[];
  readonly awaySince: (number | null)[];
  /** By seat: when moves last came. */
  readonly heardAt: number[];
}

/** The round's clock, which stops while a player is away. Each player has an allowance of time away. */
export class MatchClock {
  readonly state: ClockState;

  constructor(state?: ClockState) {
    this.state = state ?? {
      origin: 0,
      pausedAt: null,
      allowances: [ALLOWANCE, ALLOWANCE],
      awaySince: [null, null],
      heardAt: [0, 0],
    };
  }

  get isPaused(): boolean {
    return this.state.pausedAt !== null;
  }

  /** The game time that the players should have reached. */
  read(now: number): number {
    return (this.state.pausedAt ?? now) - this.state.origin;
  }

  /** Counts down to game time `from`, after `rest`. The clock stays stopped if a player is away. */
  countDown(from: number, now: number, rest: number = 0): void {
    const { state } = this;
    state.origin = now + rest + COUNTDOWN - from;
    state.pausedAt = state.awaySince.some((since) => since !== null) ? now : null;
    state.heardAt.fill(now);
  }

  allowanceOf(seat: SeatNumber, now: number): number {
    return Math.max(0, this.state.allowances[seat] - (now - (this.state.awaySince[seat] ?? now)));
  }

  /** When a player who is away will have used up their allowance. */
  forfeitTime(seat: SeatNumber): number {
    return (this.state.awaySince[seat] ?? Infinity) + this.state.allowances[seat];
  }

  /** When a player whose game is at `time` will count as away, unless more moves come. */
  stallTime(seat: SeatNumber, time: number): number {
    const { origin, heardAt } = this.state;
    return this.isPaused ? Infinity : Math.min(origin + time, heardAt[seat]) + MAX_LAG;
  }

  /**
   * Stops the clock for a player who is away. `lag` is how far their game is behind the clock, and counts as time away.
   * At most `MAX_LAG` of it counts, because a longer lag means that no server was running to notice it.
   */
  setAway(seat: SeatNumber, now: number, lag: number): void {
    const { state } = this;
    state.pausedAt ??= now;
    state.awaySince[seat] ??= now - (state.pausedAt === now ? Math.min(Math.max(0, lag), MAX_LAG) : 0);
  }

  /** Once nobody is away, the clock counts down to game time `from`. */
  setBack(seat: SeatNumber, now: number, from: number): void {
    const { allowances, awaySince } = this.state;
    if (awaySince[seat] === null) return;
    allowances[seat] -= Math.max(now - awaySince[seat], MIN_PAUSE_COST);
    awaySince[seat] = null;
    if (awaySince[1 - seat] === null) this.countDown(from, now);
  }
}
