import type { EndReason } from '../engine/timed-game.js';
import { messageOf, quote, refuse } from '../formats/values.js';
import { OPTION_NAMES, requireOptions, type GameOptions, type SeededOptions } from './options.js';
import { restoreRecordedGame } from './restore.js';
import type { Snapshot } from './snapshot.js';

export type Verification =
  | { ok: true; options: SeededOptions; snapshot: Snapshot; reason: EndReason | null; assisted: boolean }
  | { ok: false; error: string };

function requireExpected(options: SeededOptions, revision: number, expected: GameOptions): void {
  const wanted = requireOptions(expected, revision);
  for (const name of OPTION_NAMES) {
    const isFree = name === 'handling' || (name === 'seed' && wanted.seed === null);
    if (!isFree && options[name] !== wanted[name]) {
      refuse(`Unexpected ${name}: the replay has ${quote(options[name])}, not ${quote(wanted[name])}.`);
    }
  }
}

/**
 * Plays a replay's inputs again and gives the result. It never throws. With `expected`, the game must have had just
 * those options, defaults included: only `handling` is free, and `seed` unless it is given.
 */
export function verifyReplay(text: string, expected?: GameOptions): Verification {
  try {
    const game = restoreRecordedGame(text);
    const { options, state, assisted } = game;
    if (expected !== undefined) requireExpected(options, game.revision, expected);
    return { ok: true, options, snapshot: game.snapshot(), reason: state.endReason, assisted };
  } catch (error) {
    return { ok: false, error: messageOf(error) };
  }
}
