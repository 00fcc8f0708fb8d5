import { readReplayText } from '../formats/replay-reader.js';
import type { Replay } from '../formats/replay-text.js';
import { blame, refuse } from '../formats/values.js';
import { playInputs, playToEnd, type ReplaySteps } from '../game/play-inputs.js';
import type { MatchOptions } from './round-options.js';
import { ONLINE_VERSION, ROUND_MARK, RecordedRound } from './round.js';

/** Reads a round's replay, and gives it with a new round of its options. Nothing is played yet, so this is quick. */
export function readRound(text: unknown): [Replay, RecordedRound] {
  return blame('replay', () => {
    const replay = readReplayText(text, ROUND_MARK, ONLINE_VERSION);
    const round = new RecordedRound(replay.options, replay.revision, replay.version);
    if (round.options.seed !== (replay.options as MatchOptions).seed) refuse('it has no seed');
    return [replay, round];
  });
}

/** Plays a replay into `round`, which must be new and have the replay's options. */
export function loadRound(replay: Replay, round: RecordedRound): ReplaySteps {
  round.games[1].assisted = replay.assisted;
  return playInputs(replay, round, 'match');
}

/** Plays a replay's text to its last moment. On bad text it throws an error that names the cause. */
export function restoreRound(text: unknown): RecordedRound {
  const [replay, round] = readRound(text);
  playToEnd(loadRound(replay, round));
  return round;
}
