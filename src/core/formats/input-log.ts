import { ACTIONS, HELD_ACTIONS, type Action, type Gesture } from '../engine/actions.js';
import { refuse } from './values.js';

/**
 * A button or a note, with the log position just after it. A note is a number that a game or a round gives a meaning
 * to.
 */
export type Input = LogPosition & ({ readonly gesture: Gesture; readonly action: Action } | { readonly note: number });

const FIRST_PRESS = ACTIONS.length;
const FIRST_RELEASE = FIRST_PRESS + HELD_ACTIONS.length;
const FIRST_CODE = { tap: 0, press: FIRST_PRESS, release: FIRST_RELEASE };
/** This code says that the next number in the log is a note. */
const NOTE_CODE = 15;
/**
 * The notes for a charge of `left` and of `right`, in a game and in a round alike. An older release reads them as garbage
 * with no rows. So it refuses the replay, instead of playing a different game.
 */
const CHARGE_NOTES = [128, 256];
const CODES = 16;
/** A byte carries seven bits of a number. Its top bit says that more follow. */
const MORE = 128;

/** A point in a log. */
export interface LogPosition {
  readonly size: number;
  /** Game time of the last input before it. */
  readonly time: number;
}

export const LOG_START: LogPosition = { size: 0, time: 0 };

/** The inputs of a game, in the bytes that a replay holds: for each, the varint of `delay × 16 + code`. */
export class InputLog {
  size = 0;

  /** `returnTo` leaves the bytes beyond `size` in place, so that a playback can jump forwards again. */
  #tape: number[] = [];
  #time = 0;

  get bytes(): number[] {
    return this.#tape.slice(0, this.size);
  }

  get end(): LogPosition {
    return { size: this.size, time: this.#time };
  }

  /** The inputs from there to the end. */
  inputsAfter(position: LogPosition): Input[] {
    return [...readInputs(this.#tape, position, this.size)];
  }

  /** Moves the end of the log back. It can also move it forwards again, if nothing different has been written since. */
  returnTo({ size, time }: LogPosition): void {
    this.size = size;
    this.#time = time;
  }

  copy(): InputLog {
    const copy = new InputLog();
    copy.#tape = this.bytes;
    copy.returnTo(this.end);
    return copy;
  }

  /** An action that cannot be held is always written as a tap. */
  append(gesture: Gesture, action: Action, time: number): void {
    const index = ACTIONS.indexOf(action);
    if (gesture === 'charge') this.appendNote(CHARGE_NOTES[index], time);
    else this.#appendCode(index < HELD_ACTIONS.length ? FIRST_CODE[gesture] + index : index, time);
  }

  appendNote(note: number, time: number): void {
    this.#appendCode(NOTE_CODE, time);
    this.#appendNumber(note);
  }

  #appendCode(code: number, time: number): void {
    this.#appendNumber((time - this.#time) * CODES + code);
    this.#time = time;
  }

  #appendNumber(number: number): void {
    let rest = number;
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) this.#tape[this.size++] = (rest % MORE) + MORE;
    this.#tape[this.size++] = rest;
  }
}

export function* readInputs(
  bytes: ArrayLike<number>,
  from: LogPosition = LOG_START,
  end: number = bytes.length,
): Generator<Input, void> {
  let { size, time } = from;
  let number = 0;
  let weight = 1;
  let isNote = false;
  while (size < end) {
    const byte = bytes[size++];
    number += (byte % MORE) * weight;
    weight *= MORE;
    if (byte >= MORE) continue;

    const code = number % CODES;
    if (!isNote) time += (number - code) / CODES;
    if (!Number.isSafeInteger(time)) break;
    const gesture = code < FIRST_PRESS ? 'tap' : code < FIRST_RELEASE ? 'press' : 'release';
    if (isNote) {
      const action = ACTIONS[CHARGE_NOTES.indexOf(number)];
      yield action ? { gesture: 'charge', action, size, time } : { note: number, size, time };
    } else if (code !== NOTE_CODE) yield { gesture, action: ACTIONS[code - FIRST_CODE[gesture]], size, time };
    isNote = !isNote && code === NOTE_CODE;
    number = 0;
    weight = 1;
  }
  if (weight > 1 || isNote) refuse('one of its inputs is malformed');
}
