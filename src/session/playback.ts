import { readInputs, type Input } from '../formats/input-log.js';
import { readReplayText, type Replay } from '../formats/replay-text.js';
import type { ResolvedOptions } from '../game/options.js';
import { RecordedGame } from '../game/recorded-game.js';
import { restoreRecordedGame } from '../game/restore.js';
import { STOPWATCH_STEP, type Driver } from './drivers.js';

/** Presses a game's buttons as a replay recorded them. */
export class Playback implements Driver {
  game!: RecordedGame;
  speed = 1;
  /** In milliseconds of play, as is `duration`. */
  position = 0;
  isFinished = false;

  readonly #replay: Replay;
  readonly #options: ResolvedOptions;
  #inputs!: Iterator<Input, void>;
  #nextInput: Input | void = undefined;

  constructor(replay: Replay, options: ResolvedOptions) {
    this.#replay = replay;
    this.#options = options;
    this.#rewind();
  }

  get duration(): number {
    return this.#replay.time;
  }

  get idleTime(): number {
    const { idleTime, state } = this.game;
    const nextChange = Math.min(state.time + idleTime, this.#nextInput?.time ?? this.duration);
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
      game.advance(this.#nextInput.time - game.state.time);
      game.apply(this.#nextInput);
    }
    game.advance(Math.floor(position) - game.state.time);
    this.position = position;
    this.isFinished = position === this.duration;
    if (this.isFinished && this.#replay.stopped) game.stop();
  }

  #rewind(): void {
    this.game = new RecordedGame(this.#options, this.#replay.revision);
    this.game.assisted = this.#replay.assisted;
    this.#inputs = readInputs(this.#replay.inputs);
    this.#nextInput = this.#inputs.next().value;
  }
}

/** Checks the whole replay, and gives a function that makes playbacks of it. Throws on bad text. */
export function openReplay(text: string): () => Playback {
  const { options } = restoreRecordedGame(text);
  const replay = readReplayText(text);
  return () => new Playback(replay, options);
}
