import type { Handling } from '../engine/actions.js';
import type { EndReason } from '../engine/timed-game.js';
import { blame, fields, messageOf, quote, readBoolean, refuse } from '../formats/values.js';
import { requireOptions } from './catalog.js';
import { OPTION_NAMES, type GameOptions } from './options.js';
import { PacedGame } from './paced-game.js';
import { recordedOptions, type RecordedOptions } from './recorded-options.js';
import { playReplay, readReplay, type SeededReplay } from './restore.js';
import type { Snapshot } from './snapshot.js';

export type Verification =
  | { ok: true; options: RecordedOptions; snapshot: Snapshot; reason: EndReason | null; assisted: boolean }
  | { ok: false; error: string };

export interface ReplayLimits {
  /** Pieces a second. No 20 pieces in a row may be faster. */
  maxPace?: number;
  /** `handling` must be as expected too, which is the rule set's unless it is given. */
  fixedHandling?: boolean;
}

const readLimits = fields<Required<ReplayLimits>>({
  maxPace: (pace) => (typeof pace === 'number' && pace > 0 ? pace : refuse('expected a number above 0')),
  fixedHandling: readBoolean,
});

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

function requireHandling({ statedOptions: options, revision }: SeededReplay, handling: GameOptions['handling']): void {
  const wanted = requireOptions({ rules: options.rules, handling }, revision).handling;
  for (const name of Object.keys(wanted) as (keyof Handling)[]) {
    requireSame(`handling.${name}`, options.handling[name], wanted[name]);
  }
}

/**
 * Plays a replay's inputs again and gives the result. It never throws. With `expected`, the game must have had just
 * those options, defaults included: only `handling` is free, and `seed` unless it is given. `limits` asks for more.
 */
export function verifyReplay(text: string, expected?: GameOptions, limits: ReplayLimits = {}): Verification {
  try {
    const { maxPace = Infinity, fixedHandling } = blame('limits', () => readLimits(limits));
    const replay = readReplay(text);
    // Playing is the costly part, so whatever can be refused without it comes first.
    if (expected !== undefined) requireExpected(replay, expected);
    if (fixedHandling) requireHandling(replay, expected?.handling);
    const game = playReplay(replay, new PacedGame(replay, maxPace));
    if (expected !== undefined && game.hasAddedGarbage)
      refuse('Unexpected garbage: it was added from outside the game.');
    const { state, assisted } = game;
    const options = recordedOptions(replay.statedOptions);
    return { ok: true, options, snapshot: game.snapshot(), reason: state.endReason, assisted };
  } catch (error) {
    return { ok: false, error: messageOf(error) };
  }
}
