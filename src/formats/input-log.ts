import { ACTIONS, HELD_ACTIONS, type Action, type Gesture } from '../engine/actions.js';
import { refuse } from './values.js';

export interface Input {
  readonly gesture: Gesture;
  readonly action: Action;
  /** Game time. */
  readonly time: number;
}

const FIRST_PRESS = ACTIONS.length;
const FIRST_RELEASE = FIRST_PRESS + HELD_ACTIONS.length;
const FIRST_CODE = { tap: 0, press: FIRST_PRESS, release: FIRST_RELEASE };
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

  /** Only the held actions can be pressed or released. */
  append(gesture: Gesture, action: Action, time: number): void {
    let number = (time - this.#time) * CODES + FIRST_CODE[gesture] + ACTIONS.indexOf(action);
    for (; number >= MORE; number = Math.floor(number / MORE)) this.bytes.push((number % MORE) + MORE);
    this.bytes.push(number);
    this.#time = time;
  }
}

export function* readInputs(bytes: Iterable<number>): Generator<Input, void> {
  let time = 0;
  let number = 0;
  let weight = 1;
  for (const byte of bytes) {
    number += (byte % MORE) * weight;
    weight *= MORE;
    if (byte >= MORE) continue;

    const code = number % CODES;
    time += (number - code) / CODES;
    const gesture = code < FIRST_PRESS ? 'tap' : code < FIRST_RELEASE ? 'press' : 'release';
    if (!Number.isSafeInteger(time) || code >= FIRST_RELEASE + HELD_ACTIONS.length) break;
    yield { gesture, action: ACTIONS[code - FIRST_CODE[gesture]], time };
    number = 0;
    weight = 1;
  }
  if (weight > 1) refuse('one of its inputs is malformed');
}
