import { readInputs, type Input } from '../formats/input-log.js';
import { readReplayText, type Replay } from '../formats/replay-text.js';
import { RecordedGame } from '../game/recorded-game.js';
import { restoreRecordedGame } from '../game/restore.js';
import type { RecordedMatch } from '../match/match.js';
import { STOPWATCH_STEP, type Driver } from './drivers.js';

type Played = RecordedGame | RecordedMatch;

/** Presses the buttons of a game or a match as a replay recorded them. */
export class Playback implements Driver {
  played!: Played;
  games!: readonly RecordedGame[];
  speed = 1;
  /** In milliseconds of play, as is `duration`. */
  position = 0;
  isFinished = false;

  readonly #replay: Replay;
  readonly #begin: () => Played;
  #inputs!: Iterator<Input, void>;
  #nextInput: Input | void = undefined;

  /** `begin` gives what the replay is of, as it was before the first input. */
  constructor(replay: Replay, begin: () => Played) {
    this.#replay = replay;
    this.#begin = begin;
    this.#rewind();
  }

  get game(): RecordedGame {
    return this.games[0];
  }

  get duration(): number {
    return this.#replay.time;
  }

  get idleTime(): number {
    const nextChange = Math.min(this.game.state.time + this.played.idleTime, this.#nextInput?.time ?? this.duration);
    return Math.min(STOPWATCH_STEP, Math.max(1, Math.ceil((nextChange - this.position) / this.speed)));
  }

  advance(ms: number): void {
    this.seek(this.position + ms * this.speed);
  }

  seek(ms: number): void {
    const position = Math.min(Math.max(ms, 0), this.duration);
    if (position < this.position) this.#rewind();
    const { game } = this;
    for (; this.#nextInput && this.#nextInput.time <= position; this.#nextInput = this.#inputs.next().value) {
      this.played.advance(this.#nextInput.time - game.state.time);
      this.played.apply(this.#nextInput);
    }
    this.played.advance(Math.floor(position) - game.state.time);
    this.position = position;
    this.isFinished = position === this.duration;
    if (this.isFinished && this.#replay.stopped) game.stop();
  }

  #rewind(): void {
    const played = (this.played = this.#begin());
    this.games = 'games' in played ? played.games : [played];
    this.game.assisted = this.#replay.assisted;
    this.#inputs = readInputs(this.#replay.inputs);
    this.#nextInput = this.#inputs.next().value;
  }
}

/** Checks the whole replay, and gives a function that makes playbacks of it. Throws on bad text. */
export function openReplay(text: string): () => Playback {
  const { options } = restoreRecordedGame(text);
  const replay = readReplayText(text);
  return () => new Playback(replay, () => new RecordedGame(options, replay.revision));
}
