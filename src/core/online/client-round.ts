import type { SeatNumber } from '../round/round.js';
import type { Seat } from '../round/seat.js';
import { DelayedSeat } from './delayed-seat.js';
import { createSeats, type LiveSeat } from './live-seat.js';
import { COUNTDOWN, MAX_LEAD, type Moves, type RoundView } from './protocol.js';

const COUNTS = 3;
const COUNT_STEP = COUNTDOWN / COUNTS;

/**
 * The round that is under way, as one player or spectator has it. The player's own game follows the round's clock, and
 * waits for nothing else. Each `now` is a whole number of milliseconds on this device.
 */
export class ClientRound {
  readonly id: number;
  /** The games to show, by seat. */
  readonly games: readonly Seat[];

  readonly #seats: readonly LiveSeat[];
  readonly #own?: LiveSeat;
  readonly #opponent?: LiveSeat;
  readonly #others: DelayedSeat[] = [];
  /** When the round's clock was 0, on this device. It is `null` while the clock stands. */
  #origin: number | null = null;
  #clock: number;
  /** The latest clock that the server has told. */
  #heardClock = 0;
  #sentSize: number;

  constructor({ id, options, clock }: RoundView, seat: SeatNumber | null, moves?: readonly Moves[]) {
    this.id = id;
    this.#clock = clock;
    this.#seats = createSeats(options, moves);
    if (seat !== null) [this.#own, this.#opponent] = [this.#seats[seat], this.#seats[1 - seat]];
    this.#sentSize = this.#own?.bytes.length ?? 0;
    this.games = this.#seats.map((live) => {
      if (live === this.#own) return live.game;
      this.#others.push(new DelayedSeat(live));
      return this.#others.at(-1)!.shown.game;
    });
    // After a reload, the log may hold buttons that nobody is pressing.
    this.#own?.game.releaseAll();
  }

  get isRunning(): boolean {
    return this.#origin !== null;
  }

  /** The countdown has not begun, and the last round's result is still on the screen. */
  get isResting(): boolean {
    return this.#clock < -COUNTDOWN;
  }

  /** The number on the screen, or 0. After a pause, a player who had got further than the other waits longer. */
  get count(): number {
    return this.isRunning && !this.isResting ? Math.min(COUNTS, Math.ceil(this.#wait / COUNT_STEP)) : 0;
  }

  /** Whether the player's buttons move their piece. */
  get canMove(): boolean {
    return this.isRunning && this.#own?.hasEnded === false && this.#wait === 0 && !this.isCutOff;
  }

  /** The server has been silent for so long that the player's game has had to stop. */
  get isCutOff(): boolean {
    return this.isRunning && this.#own?.hasEnded === false && this.#clock > this.#heardClock + MAX_LEAD;
  }

  /** Milliseconds until the screen next changes by itself. */
  get idleTime(): number {
    if (!this.isRunning) return Infinity;
    if (this.#wait) return this.#wait % COUNT_STEP || COUNT_STEP;
    const own = this.canMove ? this.#own!.game.idleTime : Infinity;
    return Math.min(own, ...this.#others.map(({ idleTime }) => idleTime));
  }

  /** The server has told its clock. The message that took least time gives the best guess of it. */
  setClock(clock: number, now: number): void {
    this.#origin = Math.min(this.#origin ?? Infinity, now - clock);
    this.#heardClock = Math.max(this.#heardClock, clock);
  }

  /** Stops the clock, until it is set again. */
  halt(): void {
    this.#origin = null;
    this.#own?.game.releaseAll();
    for (const other of this.#others) other.catchUp();
  }

  /** Takes the moves of a seat that is not this player's. */
  hear(seat: SeatNumber, moves: Moves): void {
    this.#seats[seat].play(moves);
  }

  /** Takes all the moves that the server has, after a lost connection. The player's own game stays as it is. */
  rejoin(moves: readonly Moves[]): void {
    this.#seats.forEach((seat, number) => {
      const { time, bytes } = moves[number];
      if (seat === this.#own) this.#sentSize = bytes.length;
      else seat.play({ time, bytes: bytes.slice(seat.bytes.length) });
    });
  }

  advance(now: number): void {
    const before = this.#clock;
    if (this.#origin !== null) this.#clock = now - this.#origin;
    for (const other of this.#others) {
      if (this.isRunning) other.advance(Math.max(0, this.#clock - before));
      else other.catchUp();
    }
    if (this.#own && this.isRunning) this.#advanceOwn(Math.min(this.#clock, this.#heardClock + MAX_LEAD));
  }

  /** The player's moves since the last call. A spectator has none. */
  takeMoves(): Moves | undefined {
    const moves = this.#own?.movesAfter(this.#sentSize);
    this.#sentSize += moves?.bytes.length ?? 0;
    return moves;
  }

  get #wait(): number {
    const start = this.#own?.time ?? Math.min(...this.#seats.map(({ time }) => time));
    // A spectator hears of moves that are a little ahead of their own guess of the clock, and that is no countdown.
    return start - this.#clock > (this.#own || !start ? 0 : COUNT_STEP) ? start - this.#clock : 0;
  }

  /** An attack, or the end of the opponent's game, counts from the millisecond after it, or from when it is heard of. */
  #advanceOwn(target: number): void {
    const [own, opponent] = [this.#own!, this.#opponent!];
    const reach = (time: number): boolean => {
      own.advanceTo(Math.min(time, target));
      return own.time >= time && !own.hasEnded;
    };
    for (const { time, rows } of opponent.attacks.slice(own.taken)) if (reach(time + 1)) own.take(rows);
    if (opponent.hasEnded && reach(opponent.time + 1)) own.game.stop();
    own.advanceTo(target);
  }
}
