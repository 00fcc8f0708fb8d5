// What `verifyReplay` and `verifyMatch` share: the checks of a replay against what the caller expects.
import type { Handling } from '../engine/actions.js';
import { blame, fields, isRecord, isUnset, quote, readBoolean, refuse } from '../formats/values.js';

export interface ReplayLimits {
  /**
   * The most pieces a second, measured over any 20 in a row, or over a whole game of 5 to 19. With `expected` the default
   * is 20, except in `zen`, in `puzzle` and for an `assisted` game. `Infinity` turns the check off.
   */
  maxPace?: number;
  /** Also requires the `handling` that `expected` has, or the rule set's default if it has none. */
  fixedHandling?: boolean;
}

/** In pieces a second. It is far faster than any person plays. */
const DEFAULT_MAX_PACE = 20;

const readLimits = fields<Required<ReplayLimits>>({
  maxPace: (pace) => (typeof pace === 'number' && pace > 0 ? pace : refuse('expected a number above 0')),
  fixedHandling: readBoolean,
});

/** Checks the caller's own arguments, so that a mistake in them is not blamed on the replay. Returns the limits. */
export function requireArguments(expected: unknown, limits: unknown): ReplayLimits {
  // A failed look-up on a server gives an empty seed, which must not mean "any seed".
  if (isRecord(expected) && 'seed' in expected && isUnset(expected.seed)) {
    refuse(`Bad expected: seed is ${quote(expected.seed)}. Give the seed, or leave the key out to accept any.`);
  }
  return blame('limits', () => readLimits(limits));
}

export function defaultPace(expected: unknown, isExempt?: boolean): number {
  return expected === undefined || isExempt ? Infinity : DEFAULT_MAX_PACE;
}

export function requireSame(name: string, played: unknown, wanted: unknown): void {
  if (played !== wanted) refuse(`Unexpected ${name}: the replay has ${quote(played)}, not ${quote(wanted)}.`);
}

export function requireHandling(name: string, played: Handling, wanted: Handling): void {
  for (const key of Object.keys(wanted) as (keyof Handling)[]) requireSame(`${name}.${key}`, played[key], wanted[key]);
}
