import type { Action, Gesture } from '../engine/actions.js';
import { splitDuration } from '../formats/durations.js';
import { InputLog, type Input, type LogPosition } from '../formats/input-log.js';
import { MAX_INPUT_BYTES, writeReplayText } from '../formats/replay-text.js';
import { quote, refuse } from '../formats/values.js';
import { EventQueue } from '../game/event-queue.js';
import type { Game } from '../game/game.js';
import { latestTime } from '../game/latest-time.js';
import type { Moment } from '../game/undo-history.js';
import { findRuleSet } from '../rules/rule-sets.js';
import { seatOptions, type MatchOptions, type RoundOptions } from './round-options.js';
import { Seat } from './seat.js';

export const ROUND_MARK = 'TGM';
/**
 * The format of an online round. There a player hears of the other's moves only later. So garbage arrives when a note says
 * that the seat took it, and the round goes on until both games have ended. Any other round is written in format 1.
 */
export const ONLINE_VERSION = 2;
/** What the notes in a round's log say. The note `garbage + n` says that the seat took `n` rows, up to `MAX_ATTACK`. */
export const NOTES = { otherSeat: 0, resignation: 1, garbage: 1 };
const MAX_ATTACK = 100;

export type SeatNumber = 0 | 1;

export interface MatchOverDetail {
  /** `null` for a draw. */
  winner: SeatNumber | null;
  /** Milliseconds of play. */
  time: number;
  replay: string;
}

/** One round between two games that send each other garbage. */
export interface Match {
  /** The two players' games, which take their inputs. Calling `stop()` on one resigns the round. */
  readonly games: readonly [Game, Game];
  /** Lets time pass for both. Fractions of a millisecond are carried over. */
  advance(ms: number): void;
  /** The round so far, as URL-safe text. */
  getReplay(): string;
  /** Adds a listener, and returns a function that removes it. */
  on(name: 'match-over', listener: (detail: MatchOverDetail) => void): () => void;
}

/** A copy of a round that it can return to. */
interface RoundMoment {
  readonly games: readonly Moment[];
  readonly log: LogPosition;
  readonly seats: readonly [last: number, read: number];
  readonly onTheWay: readonly number[];
  readonly winner?: SeatNumber | null;
}

/** A round that writes down both players' inputs, in the order in which they came. The engine exports it as `Match`. */
export class RecordedRound implements Match {
  readonly games: readonly [Seat, Seat];
  /** Unset until the round is over. */
  winner?: SeatNumber | null;

  readonly #events = new EventQueue<{ 'match-over': MatchOverDetail }>();
  readonly #log = new InputLog();
  /** The seat of the last input in the log. */
  #lastSeat = 0;
  /** The seat whose inputs `apply` is being given. */
  #readSeat = 0;
  #carry = 0;
  readonly #version: number;
  /** By seat, the rows that were sent to it and that it has not taken yet. Only an online round has any. */
  #onTheWay = [0, 0];

  constructor(options: unknown, revision?: number, version: number = 1) {
    this.#version = version;
    const ruleSet = findRuleSet('guideline', revision);
    const [first, second] = seatOptions(options, revision).map(
      (own, seat) =>
        new Seat(own, ruleSet, {
          act: (input, play) => this.#act(seat, input, play),
          send: (rows) => (this.#isOnline ? (this.#onTheWay[1 - seat] += rows) : this.games[1 - seat].receive(rows)),
        }),
    );
    this.games = Object.freeze([first, second] as const);
  }

  get options(): RoundOptions {
    const [first, second] = this.games.map(({ options }) => options);
    return { seed: first.seed, startLevel: first.startLevel, handling: [first.handling, second.handling] };
  }

  get time(): number {
    return latestTime(this.games);
  }

  /** An online round goes on until both games have ended. Any other ends with the first. */
  get hasEnded(): boolean {
    return this.games.filter(({ hasEnded }) => hasEnded).length > Number(this.#isOnline);
  }

  /** Milliseconds until either game next changes by itself. */
  get idleTime(): number {
    return Math.min(this.games[0].idleTime, this.games[1].idleTime);
  }

  on(name: 'match-over', listener: (detail: MatchOverDetail) => void): () => void {
    if (name !== 'match-over') refuse(`Bad event ${quote(name)}: expected match-over.`);
    if (typeof listener !== 'function') refuse(`Bad listener ${quote(listener)}: expected a function.`);
    return this.#events.on(name, listener);
  }

  advance(ms: number): void {
    let left: number;
    [left, this.#carry] = splitDuration(ms, this.#carry);
    while (left > 0 && !this.hasEnded) {
      const step = Math.min(left, this.idleTime);
      left -= step;
      // Both reach the moment before any listener hears of it, since a listener may press a button.
      for (const { state } of this.games) state.advance(step);
      this.#settle();
    }
  }

  getReplay(): string {
    const { time, games, options } = this;
    const assisted = games.some((game) => game.assisted);
    const header = { options, revision: games[0].ruleSet.revision, time, carry: 0, stopped: false, assisted };
    return writeReplayText({ version: this.#version, ...header, inputs: this.#log.bytes }, ROUND_MARK);
  }

  get moment(): RoundMoment {
    const games = this.games.map(({ moment }) => moment);
    const seats = [this.#lastSeat, this.#readSeat] as const;
    return { games, log: this.#log.end, seats, onTheWay: [...this.#onTheWay], winner: this.winner };
  }

  /** Jumps to a `moment` that was taken from this round. See `RecordedGame.returnTo`. */
  returnTo({ games, log, seats, onTheWay, winner }: RoundMoment): void {
    this.games.forEach((game, seat) => game.returnTo(games[seat]));
    this.#log.returnTo(log);
    [this.#lastSeat, this.#readSeat] = seats;
    this.#onTheWay = [...onTheWay];
    this.winner = winner;
  }

  /** Applies a replay's next input. The round must already have reached the input's time. */
  apply(input: Input): void {
    const game = this.games[this.#readSeat];
    if (!('note' in input)) game.input(input.gesture, input.action);
    else if (input.note === NOTES.otherSeat) this.#readSeat = 1 - this.#readSeat;
    else if (input.note === NOTES.resignation) game.stop();
    else this.#takeGarbage(this.#readSeat, input.note);
  }

  get #isOnline(): boolean {
    return this.#version === ONLINE_VERSION;
  }

  #turnTo(seat: number): void {
    if (seat !== this.#lastSeat) this.#log.appendNote(NOTES.otherSeat, this.time);
    this.#lastSeat = seat;
  }

  #takeGarbage(seat: number, note: number): void {
    const rows = note - NOTES.garbage;
    if (rows > Math.min(this.#onTheWay[seat], MAX_ATTACK)) refuse('one of its inputs is malformed');
    this.#onTheWay[seat] -= rows;
    this.#turnTo(seat);
    this.#log.appendNote(note, this.time);
    this.games[seat].receive(rows);
  }

  #act(seat: number, input: [Gesture, Action] | null, play: () => void): void {
    if (this.hasEnded) return;
    this.#turnTo(seat);
    if (input) this.#log.append(...input, this.time);
    else this.#log.appendNote(NOTES.resignation, this.time);
    play();
    this.#settle();
  }

  /** Ends the round if it is decided, and delivers all events. The game that lasted longer wins. */
  #settle(): void {
    // The round stops at the limit of the format, so that its replay can always be read.
    const isFull = this.#log.size >= MAX_INPUT_BYTES;
    if (this.winner === undefined && (this.hasEnded || isFull)) {
      const [first, second] = this.games.map(({ state }) => (state.endReason ? state.time : Infinity));
      this.winner = first === second ? null : first < second ? 1 : 0;
      for (const { state } of this.games) if (!state.endReason) state.end('stopped');
      this.#events.push('match-over', { winner: this.winner, time: this.time, replay: this.getReplay() });
    }
    for (const game of this.games) game.settle();
    this.#events.deliver();
  }
}

/** Begins one round, with both first pieces in play. A bad option throws an error that names it. */
export function createMatch(options: MatchOptions = {}): Match {
  return new RecordedRound(options);
}
