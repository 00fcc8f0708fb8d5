import { quote, refuse } from './values.js';

/** Sixty slices of 1000 / 60 must make 1000 ms, though their floating-point sum may be a little off. */
export const ROUNDING_SLACK = 1e-6;

/** Throws unless time can advance by `ms`. */
export function requireDuration(ms: number): void {
  if (!Number.isFinite(ms) || ms < 0) refuse(`Bad time ${quote(ms)}: expected 0 or more milliseconds.`);
}

/** Returns the whole milliseconds in `ms` and an earlier `carry`, and the fraction to carry on. */
export function splitDuration(ms: number, carry: number): [whole: number, carry: number] {
  requireDuration(ms);
  const total = carry + ms;
  const whole = Math.floor(total + ROUNDING_SLACK);
  return [whole, total - whole < ROUNDING_SLACK ? 0 : total - whole];
}
