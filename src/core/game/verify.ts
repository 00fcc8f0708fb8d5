import type { Handling } from '../engine/actions.js';
import type { Lock } from '../engine/scorer.js';
import type { EndReason } from '../engine/timed-game.js';
import { blame, fields, isRecord, isUnset, messageOf, quote, readBoolean, refuse } from '../formats/values.js';
import { MODES } from '../modes/modes.js';
import { requireOptions } from './catalog.js';
import { OPTION_NAMES, type GameOptions } from './options.js';
import { PaceCheck } from './pace.js';
import { RecordedGame } from './recorded-game.js';
import { recordedOptions, type RecordedOptions } from './recorded-options.js';
import { playReplay, readReplay, type SeededReplay } from './restore.js';
import type { Snapshot } from './snapshot.js';

export type Verification =
  | {
      ok: true;
      options: RecordedOptions;
      snapshot: Snapshot;
      reason: EndReason | null;
      /** The client's own word. An assisted game has no default `maxPace`, so do not rank one. */
      assisted: boolean;
      /** The inputs add garbage. With `expected`, such a game is refused. */
      addedGarbage: boolean;
    }
  | { ok: false; error: string };

export interface ReplayLimits {
  /**
   * Pieces a second, over any 20 in a row, or over a whole game of 5 to 19. With `expected` it is 20, except in `zen`, in
   * `puzzle` and for an `assisted` game. `Infinity` turns it off.
   */
  maxPace?: number;
  /** `handling` must be as expected too, which is the rule set's unless it is given. */
  fixedHandling?: boolean;
}

/** In pieces a second, and well beyond any person. */
const DEFAULT_MAX_PACE = 20;

const readLimits = fields<Required<ReplayLimits>>({
  maxPace: (pace) => (typeof pace === 'number' && pace > 0 ? pace : refuse('expected a number above 0')),
  fixedHandling: readBoolean,
});

/** Checks the caller's own arguments, so that a mistake in them is not blamed on the replay. Gives the limits. */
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

function requireExpected({ statedOptions: options, revision }: SeededReplay, expected: GameOptions): void {
  const wanted = requireOptions(expected, revision);
  for (const name of OPTION_NAMES) {
    const isFree = name === 'handling' || (name === 'seed' && wanted.seed === null);
    if (!isFree) requireSame(name, options[name], wanted[name]);
  }
}

export function requireHandling(name: string, played: Handling, wanted: Handling): void {
  for (const key of Object.keys(wanted) as (keyof Handling)[]) requireSame(`${name}.${key}`, played[key], wanted[key]);
}

/** A game tells its `observer` nothing while a replay is loaded into it, so this one passes the locks on itself. */
class PacedGame extends RecordedGame {
  pace?: PaceCheck;

  override locked(lock: Lock): void {
    super.locked(lock);
    this.pace?.locked(lock);
  }
}

/**
 * Plays a replay's inputs again and gives the result. It never throws. With `expected`, the game must have had just
 * those options, defaults included: only `handling` is free, and `seed` if that key is left out. It must also have had a
 * pace that a person could play at, which `limits` can change.
 */
export function verifyReplay(text: string, expected?: GameOptions, limits: ReplayLimits = {}): Verification {
  try {
    const { maxPace, fixedHandling } = requireArguments(expected, limits);
    const replay = readReplay(text);
    const { statedOptions: stated, revision, assisted } = replay;
    // Playing is the costly part, so whatever can be refused without it comes first.
    if (expected !== undefined) requireExpected(replay, expected);
    if (fixedHandling) {
      const wanted = requireOptions({ rules: stated.rules, handling: expected?.handling }, revision);
      requireHandling('handling', stated.handling, wanted.handling);
    }
    const pace = new PaceCheck(maxPace ?? defaultPace(expected, assisted || MODES[stated.mode].turnBased));
    const game = playReplay(replay, Object.assign(new PacedGame(replay.options, replay.ruleSet), { pace }));
    const { state, hasAddedGarbage: addedGarbage } = game;
    if (expected !== undefined && addedGarbage) refuse('Unexpected garbage: it was added from outside the game.');
    blame('replay', () => pace.finish());
    const options = recordedOptions(stated);
    return { ok: true, options, snapshot: game.snapshot(), reason: state.endReason, assisted, addedGarbage };
  } catch (error) {
    return { ok: false, error: messageOf(error) };
  }
}
