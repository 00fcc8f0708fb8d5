import { readReplayText } from '../formats/replay-reader.js';
import type { Replay } from '../formats/replay-text.js';
import { messageOf, refuse } from '../formats/values.js';
import { requireOptions, type SeededOptions } from './options.js';
import { RecordedGame } from './recorded-game.js';
import { hasInstantSoftDrop } from './recorded-options.js';

export interface SeededReplay extends Replay {
  readonly options: SeededOptions;
}

export function blameReplay<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    refuse(`Bad replay: ${messageOf(error).replace(/\.?$/, '.')}`);
  }
}

/** Reads a replay and judges its options. Nothing is played yet, so this is quick. */
export function readReplay(text: unknown): SeededReplay {
  return blameReplay(() => {
    const replay = readReplayText(text);
    const options = requireOptions(replay.options, replay.revision);
    const { seed } = options;
    if (seed === null || seed !== (replay.options as { seed?: unknown }).seed) refuse('it has no seed');
    const ignoresInstantSoftDrop = replay.version === 1 && hasInstantSoftDrop(options);
    return { ...replay, options: { ...options, seed, ...(ignoresInstantSoftDrop && { ignoresInstantSoftDrop }) } };
  });
}

/** Plays a replay to its last moment, in a new game with its options. */
export function playReplay(
  replay: SeededReplay,
  game: RecordedGame = new RecordedGame(replay.options, replay.revision),
): RecordedGame {
  blameReplay(() => {
    game.load(replay);
    if (replay.version === 1 && game.hasAddedGarbage) refuse('one of its inputs is malformed');
  });
  return game;
}

/** Plays a replay's text to its last moment. On bad text it throws an error that names the cause. */
export function restoreRecordedGame(text: unknown): RecordedGame {
  return playReplay(readReplay(text));
}
