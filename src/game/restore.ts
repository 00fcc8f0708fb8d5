import { readReplayText } from '../formats/replay-text.js';
import { messageOf, refuse } from '../formats/values.js';
import { requireOptions } from './options.js';
import { RecordedGame } from './recorded-game.js';

/** Plays a replay to its last moment. On bad text it throws an error that names the cause. */
export function restoreRecordedGame(text: unknown): RecordedGame {
  try {
    const replay = readReplayText(text);
    const game = new RecordedGame(requireOptions(replay.options, replay.revision), replay.revision);
    if (game.options.seed !== (replay.options as { seed?: unknown }).seed) refuse('it has no seed');
    game.load(replay);
    return game;
  } catch (error) {
    refuse(`Bad replay: ${messageOf(error).replace(/\.?$/, '.')}`);
  }
}
