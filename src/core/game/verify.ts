import type { EndReason } from '../engine/timed-game.js';
import { blame, messageOf, refuse } from '../formats/values.js';
import { MODES } from '../modes/modes.js';
import { requireOptions } from './catalog.js';
import { defaultPace, requireArguments, requireHandling, requireSame, type ReplayLimits } from './limits.js';
import { OPTION_NAMES, type GameOptions } from './options.js';
import { PaceCheck } from './pace.js';
import { playToEnd } from './play-inputs.js';
import { RecordedGame } from './recorded-game.js';
import { recordedOptions, type RecordedOptions } from './recorded-options.js';
import { loadGame, readReplay, type SeededReplay } from './restore.js';
import type { Snapshot } from './snapshot.js';

export type Verification =
  | {
      ok: true;
      options: RecordedOptions;
      snapshot: Snapshot;
      reason: EndReason | null;
      /**
       * The client reports this itself, so it proves nothing. An assisted game has no default `maxPace`, so do not
       * rank one.
       */
      assisted: boolean;
      /** The inputs add garbage. With `expected`, such a game is refused. */
      addedGarbage: boolean;
    }
  | { ok: false; error: string };

function requireExpected({ statedOptions: options, revision }: SeededReplay, expected: GameOptions): void {
  const wanted = requireOptions(expected, revision);
  for (const name of OPTION_NAMES) {
    const isFree = name === 'handling' || (name === 'seed' && wanted.seed === null);
    if (!isFree) requireSame(name, options[name], wanted[name]);
  }
}

/**
 * Plays a replay's inputs again and returns the result. It never throws. With `expected`, the game must have had exactly
 * those options, and the defaults for the rest. Any `handling` is accepted, and any `seed` if that key is left out. The
 * game must then also have a pace that a person could play at, which `limits` can change.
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
    const game = new RecordedGame(replay.options, replay.ruleSet);
    game.observer = pace;
    playToEnd(loadGame(replay, game));
    const { state, hasAddedGarbage: addedGarbage } = game;
    if (expected !== undefined && addedGarbage) refuse('Unexpected garbage: it was added from outside the game.');
    blame('replay', () => pace.finish());
    const options = recordedOptions(stated);
    return { ok: true, options, snapshot: game.snapshot(), reason: state.endReason, assisted, addedGarbage };
  } catch (error) {
    return { ok: false, error: messageOf(error) };
  }
}
