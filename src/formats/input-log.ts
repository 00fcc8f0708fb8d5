import { ACTIONS, HELD_ACTIONS, isHoldable, type Action, type Gesture } from '../engine/actions.js';
import { refuse } from './values.js';

/** A button, or a note: a number whose meaning is up to the kind of replay. `time` is game time. */
export type Input =
  | { readonly gesture: Gesture; readonly action: Action; readonly time: number }
  | { readonly note: number; readonly time: number };

const FIRST_PRESS = ACTIONS.length;
const FIRST_RELEASE = FIRST_PRESS + HELD_ACTIONS.length;
const FIRST_CODE = { tap: 0, press: FIRST_PRESS, release: FIRST_RELEASE };
/** The note itself follows, as a number of its own. */
const NOTE_CODE = 15;
const CODES = 16;
/** A byte carries seven bits of a number. Its top bit says that more follow. */
const MORE = 128;

/** A point in a log. */
export interface LogPosition {
  readonly size: number;
  /** Game time of the last input before it. */
  readonly time: number;
}

/** The inputs of a game, in the bytes that a replay holds: for each, the varint of `delay × 16 + code`. */
export class InputLog {
  readonly bytes: number[] = [];
  #time = 0;

  get end(): LogPosition {
    return { size: this.bytes.length, time: this.#time };
  }

  /** An action that cannot be held is always written as a tap. */
  append(gesture: Gesture, action: Action, time: number): void {
    this.#appendCode(FIRST_CODE[isHoldable(action) ? gesture : 'tap'] + ACTIONS.indexOf(action), time);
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
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) this.bytes.push((rest % MORE) + MORE);
    this.bytes.push(rest);
  }
}

export function* readInputs(bytes: Iterable<number>): Generator<Input, void> {
  let time = 0;
  let number = 0;
  let weight = 1;
  let isNote = false;
  for (const byte of bytes) {
    number += (byte % MORE) * weight;
    weight *= MORE;
    if (byte >= MORE) continue;

    const code = number % CODES;
    if (!isNote) time += (number - code) / CODES;
    if (!Number.isSafeInteger(time)) break;
    const gesture = code < FIRST_PRESS ? 'tap' : code < FIRST_RELEASE ? 'press' : 'release';
    if (isNote) yield { note: number, time };
    else if (code !== NOTE_CODE) yield { gesture, action: ACTIONS[code - FIRST_CODE[gesture]], time };
    isNote = !isNote && code === NOTE_CODE;
    number = 0;
    weight = 1;
  }
  if (weight > 1 || isNote) refuse('one of its inputs is malformed');
}
