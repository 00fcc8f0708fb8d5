import { readReplayText } from '../formats/replay-reader.js';
import type { Replay } from '../formats/replay-text.js';
import { blame, refuse } from '../formats/values.js';
import { MODES } from '../modes/modes.js';
import { findRuleSet, type RuleSetRevision } from '../rules/rule-sets.js';
import { requireOptions } from './catalog.js';
import type { SeededOptions } from './options.js';
import { playInputs, playToEnd, type ReplaySteps } from './play-inputs.js';
import { RecordedGame } from './recorded-game.js';

export interface SeededReplay extends Replay {
  /** The options that the replay is played with. */
  readonly options: SeededOptions;
  /** The options in its header. They differ from `options` only for format 1: see `migrateFormat1`. */
  readonly statedOptions: SeededOptions;
  readonly ruleSet: RuleSetRevision;
}

/** Format 1 ignored an instant soft drop in `zen` and `puzzle`, where every other factor gives one and the same speed. */
function migrateFormat1(options: SeededOptions): SeededOptions {
  const wasIgnored = MODES[options.mode].turnBased && options.handling.softDrop === Infinity;
  return wasIgnored ? { ...options, handling: { ...options.handling, softDrop: 1 } } : options;
}

/** Reads a replay and checks its options. Nothing is played yet, so this is quick. */
export function readReplay(text: unknown): SeededReplay {
  return blame('replay', () => {
    const replay = readReplayText(text);
    const resolved = requireOptions(replay.options, replay.revision);
    const { seed, rules } = resolved;
    if (seed === null || seed !== (replay.options as { seed?: unknown }).seed) refuse('it has no seed');
    const statedOptions = { ...resolved, seed };
    const options = replay.version === 1 ? migrateFormat1(statedOptions) : statedOptions;
    return { ...replay, options, statedOptions, ruleSet: findRuleSet(rules, replay.revision) };
  });
}

/** Plays a replay into `game`, which must be new and have the replay's options. */
export function* loadGame(replay: Replay, game: RecordedGame): ReplaySteps {
  yield* playInputs(replay, game, 'game');
  if (replay.stopped) game.stop();
  if (replay.version === 1 && game.hasAddedGarbage) refuse('one of its inputs is malformed');
  game.carry = replay.carry;
  game.assisted = replay.assisted;
}

/** Plays a replay's text to its last moment. On bad text it throws an error that names the cause. */
export function restoreRecordedGame(text: unknown): RecordedGame {
  const replay = readReplay(text);
  const game = new RecordedGame(replay.options, replay.ruleSet);
  playToEnd(loadGame(replay, game));
  return game;
}
