import { InputLog, readInputs, type Input, type LogPosition } from '../formats/input-log.js';
import type { SeededOptions } from '../game/options.js';
import { seatOptions, type RoundOptions } from '../round/round-options.js';
import { NOTES } from '../round/round.js';
import { Seat } from '../round/seat.js';
import { findRuleSet } from '../rules/rule-sets.js';
import type { Moves } from './protocol.js';

export interface Attack {
  /** The game time at which it was sent, by the sender's clock. */
  readonly time: number;
  readonly rows: number;
}

/**
 * One player's game in an online round, with a clock of its own. The garbage that it takes is an input in its log, so
 * anyone who has the log has the same game, whatever they know of the other seat.
 */
export class LiveSeat {
  /** The player's buttons, and `stop`, go to this. */
  readonly game: Seat;
  /** Every attack that this seat has sent, in order. */
  readonly attacks: Attack[] = [];
  /** How many of the other seat's attacks it has taken. */
  taken = 0;
  /** This seat's input log. */
  readonly bytes: number[] = [];

  /** Encodes one input at a time. Its bytes then move to `bytes`. */
  readonly #encoder = new InputLog();

  constructor(options: SeededOptions) {
    this.game = new Seat(options, findRuleSet('guideline'), {
      act: (input, play) => {
        if (this.hasEnded) return;
        this.#write((log) => (input ? log.append(...input, this.time) : log.appendNote(NOTES.resignation, this.time)));
        play();
      },
      send: (rows) => this.attacks.push({ time: this.time, rows }),
    });
  }

  get time(): number {
    return this.game.state.time;
  }

  get hasEnded(): boolean {
    return this.game.state.endReason !== null;
  }

  get logEnd(): LogPosition {
    return { size: this.bytes.length, time: this.#encoder.end.time };
  }

  /** What has happened since the log was `size` bytes long. */
  movesAfter(size: number): Moves {
    return { time: this.time, bytes: this.bytes.slice(size) };
  }

  /** Lets time pass up to `time`, unless the game is already past it. */
  advanceTo(time: number): void {
    if (time <= this.time) return;
    this.game.state.advance(time - this.time);
    this.game.settle();
  }

  /** Queues the other seat's next attack. */
  take(rows: number): void {
    this.taken++;
    this.#write((log) => log.appendNote(NOTES.garbage + rows, this.time));
    this.game.receive(rows);
  }

  /** Does what an input from this seat's log says, at its time. */
  apply(input: Input): void {
    this.advanceTo(input.time);
    if (!('note' in input)) this.game.input(input.gesture, input.action);
    else if (input.note === NOTES.resignation) this.game.stop();
    else this.take(input.note - NOTES.garbage);
  }

  /** The inputs in bytes that continue this seat's log. Reading them throws if they are malformed. */
  read(bytes: readonly number[]): Iterable<Input> {
    return readInputs(bytes, { size: 0, time: this.logEnd.time });
  }

  /** Plays moves that the server has checked. */
  play({ time, bytes }: Moves): void {
    for (const input of this.read(bytes)) this.apply(input);
    this.advanceTo(time);
  }

  #write(append: (log: InputLog) => void): void {
    const encoder = this.#encoder;
    append(encoder);
    this.bytes.push(...encoder.bytes);
    encoder.returnTo({ size: 0, time: this.time });
  }
}

/** The two seats of a round, after the `moves` that each has made so far. */
export function createSeats(options: RoundOptions, moves: readonly Moves[] = []): LiveSeat[] {
  const seats = seatOptions(options).map((own) => new LiveSeat(own));
  moves.forEach((made, seat) => seats[seat].play(made));
  return seats;
}
