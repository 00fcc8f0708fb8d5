// Garbage that comes from outside a game, and the note that records it in a replay.
import { quote, refuse } from '../formats/values.js';

const MAX_ROWS = 100;
/** A note is `rows + HOLE_STEP × (hole + 1)`, or just `rows` if the seed places the hole. */
const HOLE_STEP = 128;

function requireWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  refuse(`Bad garbage ${name} ${quote(value)}: expected a whole number from ${min} to ${max}.`);
}

export function requireGarbage(rows: number, hole: number | undefined, columns: number): void {
  requireWhole('rows', rows, 1, MAX_ROWS);
  if (hole !== undefined) requireWhole('hole', hole, 0, columns - 1);
}

export function noteOfGarbage(rows: number, hole: number = -1): number {
  return rows + HOLE_STEP * (hole + 1);
}

export function garbageOfNote(note: number): [rows: number, hole?: number] {
  return note < HOLE_STEP ? [note] : [note % HOLE_STEP, Math.floor(note / HOLE_STEP) - 1];
}
