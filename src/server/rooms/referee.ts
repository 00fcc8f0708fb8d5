import { readInputs, type Input } from '../../core/formats/input-log.js';
import { refuse } from '../../core/formats/values.js';
import { createSeats, type LiveSeat } from '../../core/online/live-seat.js';
import { MAX_LEAD, type Moves } from '../../core/online/protocol.js';
import type { RoundOptions } from '../../core/round/round-options.js';
import { NOTES, ONLINE_VERSION, RecordedRound, type SeatNumber } from '../../core/round/round.js';

/** A round that is under way, as plain data. */
export interface SavedRound {
  readonly options: RoundOptions;
  readonly moves: readonly Moves[];
  readonly latestClock: number;
  readonly deadlines: readonly (readonly number[])[];
}

/** Plays both players' moves, and refuses any that an honest client would not have sent. */
export class Referee {
  readonly options: RoundOptions;
  readonly seats: readonly LiveSeat[];

  /** The furthest that the round's clock has got. A pause turns the clock back, but not this. */
  #latestClock: number;
  /**
   * By seat, the game time by which it must have taken each attack of the other seat. Once the other's game has ended,
   * one more follows, by which it must have stopped its own.
   */
  readonly #deadlines: number[][];

  constructor({
    options,
    moves,
    latestClock = 0,
    deadlines = [[], []],
  }: Partial<SavedRound> & { options: RoundOptions }) {
    this.options = options;
    this.seats = createSeats(options, moves);
    this.#latestClock = latestClock;
    this.#deadlines = deadlines.map((times) => [...times]);
  }

  get isOver(): boolean {
    return this.seats.every(({ hasEnded }) => hasEnded);
  }

  get moves(): Moves[] {
    return this.seats.map((seat) => seat.movesAfter(0));
  }

  save(): SavedRound {
    return { options: this.options, moves: this.moves, latestClock: this.#latestClock, deadlines: this.#deadlines };
  }

  /** Call it with each clock that the players may be told. */
  noteClock(clock: number): void {
    this.#latestClock = Math.max(this.#latestClock, clock);
  }

  /** It throws at a foul, with the cause. What came before the foul stays played. */
  play(number: SeatNumber, { time, bytes }: Moves): void {
    const seat = this.seats[number];
    if (time > this.#latestClock + MAX_LEAD) refuse('its clock runs ahead');
    for (const input of seat.read(bytes)) {
      if (input.time > time) refuse('it has an input after its last moment');
      this.#advance(number, input.time);
      if (seat.hasEnded) refuse('it has an input after its game ended');
      if ('note' in input && input.note !== NOTES.resignation) this.#checkGarbage(number, input.note - NOTES.garbage);
      seat.apply(input);
    }
    this.#advance(number, time);
    this.#setDeadlines(seat, this.#deadlines[1 - number]);
  }

  /** Ends both games, the loser's first. */
  forfeit(loser: SeatNumber): void {
    const [lost, other] = [this.seats[loser], this.seats[1 - loser]];
    lost.game.stop();
    other.advanceTo(lost.time + 1);
    other.game.stop();
  }

  /** The round's replay and winner come from playing both logs together, just as `verifyMatch` will. */
  finish(): RecordedRound {
    const round = new RecordedRound(this.options, undefined, ONLINE_VERSION);
    const inputs = this.seats.flatMap(({ bytes }, seat) =>
      [...readInputs(bytes)].map((input): [Input, number] => [input, seat]),
    );
    let current = 0;
    for (const [input, seat] of inputs.sort(([first], [second]) => first.time - second.time)) {
      round.advance(input.time - round.time);
      if (seat !== current) round.apply({ ...input, note: NOTES.otherSeat });
      current = seat;
      round.apply(input);
    }
    round.advance(Math.max(...this.seats.map(({ time }) => time)) - round.time);
    return round;
  }

  #advance(number: SeatNumber, time: number): void {
    const seat = this.seats[number];
    if (time < seat.time) refuse('its clock runs backwards');
    const deadline = this.#deadlines[number][seat.taken] ?? Infinity;
    seat.advanceTo(Math.min(time, deadline));
    if (time > deadline && !seat.hasEnded) refuse('it has not taken its garbage, or stopped, in time');
  }

  #checkGarbage(number: SeatNumber, rows: number): void {
    const seat = this.seats[number];
    const attack = this.seats[1 - number].attacks[seat.taken];
    if (!attack || attack.rows !== rows || attack.time >= seat.time) refuse('it takes garbage that was not sent');
  }

  #setDeadlines({ attacks, hasEnded, time }: LiveSeat, deadlines: number[]): void {
    while (deadlines.length < attacks.length + Number(hasEnded)) {
      const sentAt = attacks[deadlines.length]?.time ?? time;
      deadlines.push(Math.max(sentAt + 1, this.#latestClock) + MAX_LEAD);
    }
  }
}
