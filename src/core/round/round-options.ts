import type { Handling } from '../engine/actions.js';
import { hashText } from '../engine/random.js';
import { refuse } from '../formats/values.js';
import { requireNames, requireOptions } from '../game/catalog.js';
import { withSeed, type SeededOptions } from '../game/options.js';

/** What `createMatch` takes. */
export interface MatchOptions {
  seed?: string | number | null;
  /** The level, which never rises. */
  startLevel?: number | null;
  /** One handling for both seats, or a list with one for each. */
  handling?: Partial<Handling> | readonly [Partial<Handling> | null, Partial<Handling> | null] | null;
}

/** The options as a round's replay holds them. */
export interface RoundOptions {
  readonly seed: string;
  readonly startLevel: number;
  readonly handling: readonly [Handling, Handling];
}

const NAMES = ['seed', 'startLevel', 'handling'];
/** A seat's game is an `ultra`, whose level is fixed, with the longest time limit. So it has a replay like any other. */
const SEAT = { rules: 'guideline', mode: 'ultra', timeLimit: '24h' };

/** The first round of a match has the match's seed, and the others follow from it. `number` counts from 1. */
export function seedOfRound(firstSeed: string, number: number): string {
  return number === 1 ? firstSeed : `${hashText(firstSeed).toString(36)}-${number}`;
}

/** Returns the options of each seat's game. It throws at the first bad or unknown option. */
export function seatOptions(given: unknown, revision?: number): [SeededOptions, SeededOptions] {
  requireNames(given, NAMES);
  const handlings: unknown[] = Array.isArray(given.handling) ? given.handling : [given.handling, given.handling];
  if (handlings.length !== 2) refuse('Bad handling: expected one for both seats, or a list of two.');

  const first = withSeed(requireOptions({ ...given, ...SEAT, handling: handlings[0] }, revision));
  return [first, withSeed(requireOptions({ ...first, handling: handlings[1] }, revision))];
}
