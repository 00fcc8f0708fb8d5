import { LOG_START, readInputs, type Input, type LogPosition } from '../../core/formats/input-log.js';
import type { Replay } from '../../core/formats/replay-text.js';
import { blame } from '../../core/formats/values.js';
import { latestTime } from '../../core/game/latest-time.js';
import type { ReplaySteps } from '../../core/game/play-inputs.js';
import { RecordedGame } from '../../core/game/recorded-game.js';
import { loadGame, readReplay } from '../../core/game/restore.js';
import { STOPWATCH_STEP, type Play } from './play.js';

/** A copy of the game is kept once in this many bytes of input, so a seek never has to play more than that. */
const BOOKMARK_SPACING = 256;

/** The game, or the round of a match, into which a replay is played. */
export interface Played {
  readonly games?: readonly RecordedGame[];
  readonly idleTime: number;
  readonly moment: unknown;
  returnTo(moment: unknown): void;
  advance(ms: number): void;
  apply(input: Input): void;
}

interface Bookmark {
  readonly cursor: LogPosition;
  /** The game time of `moment`, which may be later than the last input. */
  readonly time: number;
  readonly moment: unknown;
}

/** Presses the buttons of a game or a round as a replay recorded them. */
export class Playback implements Play {
  readonly replay: Replay;
  readonly played: Played;
  readonly games: readonly RecordedGame[];
  readonly game: RecordedGame;
  readonly localSeats = [];
  readonly canPause = true;
  speed = 1;
  /** In milliseconds of play, as is `duration`. */
  position = 0;
  isFinished = false;
  /** The first seat's game as it ends. `prepare` sets it. */
  finalGame?: RecordedGame;

  readonly #bookmarks: Bookmark[];
  /** For each of the first seat's pieces: its lock's time, and how much of the replay had been played by then. */
  readonly #locks: LogPosition[] = [];
  /** Just after the last input that was played. */
  #cursor = LOG_START;

  /** `played` is as it was before the first input. Run `prepare` before anything else. */
  constructor(replay: Replay, played: Played) {
    this.replay = replay;
    this.played = played;
    this.games = played.games ?? [played as RecordedGame];
    this.game = this.games[0];
    this.game.assisted = replay.assisted;
    this.#bookmarks = [{ cursor: LOG_START, time: 0, moment: played.moment }];
  }

  /** Runs the `steps` that play the whole replay, and notes the bookmarks and the locks on the way. It throws on a bad replay. */
  *prepare(steps: ReplaySteps): Generator<void, this> {
    const { game, played } = this;
    game.observer = { moved() {}, locked: ({ time }) => this.#locks.push({ size: this.#cursor.size, time }) };
    for (;;) {
      const { done, value: input } = blame('replay', () => steps.next());
      if (done) break;
      if (input && this.#cursor.size - this.#bookmarks.at(-1)!.cursor.size >= BOOKMARK_SPACING) {
        this.#bookmarks.push({ cursor: this.#cursor, time: input.time, moment: played.moment });
      }
      this.#cursor = input ?? this.#cursor;
      yield;
    }
    game.observer = null;
    this.finalGame = game.clone();
    return this.rewind();
  }

  get duration(): number {
    return this.replay.time;
  }

  get idleTime(): number {
    const [nextInput] = readInputs(this.replay.inputs, this.#cursor);
    const nextChange = Math.min(latestTime(this.games) + this.played.idleTime, nextInput?.time ?? this.duration);
    return Math.min(STOPWATCH_STEP, Math.max(1, Math.ceil((nextChange - this.position) / this.speed)));
  }

  advance(ms: number): void {
    this.seek(this.position + ms * this.speed);
  }

  rewind(): this {
    this.#open(this.#bookmarks[0]);
    this.position = 0;
    this.isFinished = false;
    return this;
  }

  /** The place in the replay where the next piece locks, or with a `step` of -1, where the previous one did. */
  lockBeside(step: 1 | -1): LogPosition {
    const pieces = this.game.state.scorer.pieces + step;
    return pieces < 1 ? LOG_START : (this.#locks[pieces - 1] ?? { size: Infinity, time: this.duration });
  }

  /** Many inputs may share a millisecond. Only those in the first `size` bytes are played. */
  seek(ms: number, size: number = Infinity): void {
    const position = Math.min(Math.max(ms, 0), this.duration);
    const bookmark = this.#lastBookmarkBy(position, size);
    const goesBack = position < this.position || size < this.#cursor.size || this.isFinished;
    if (goesBack || bookmark.cursor.size > this.#cursor.size) this.#open(bookmark);
    this.#playTo(position, size);
    this.position = position;
    this.isFinished = position === this.duration && this.#cursor.size === this.replay.inputs.length;
    if (this.isFinished && this.replay.stopped) this.game.stop();
  }

  #open({ cursor, moment }: Bookmark): void {
    this.played.returnTo(moment);
    this.#cursor = cursor;
  }

  #playTo(time: number, size: number): void {
    const { played, games } = this;
    for (const input of readInputs(this.replay.inputs, this.#cursor)) {
      if (input.time > time || input.size > size) break;
      played.advance(input.time - latestTime(games));
      this.#cursor = input;
      played.apply(input);
    }
    played.advance(Math.floor(time) - latestTime(games));
  }

  /** A binary search. */
  #lastBookmarkBy(time: number, size: number): Bookmark {
    let [low, high] = [0, this.#bookmarks.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      const bookmark = this.#bookmarks[middle];
      if (bookmark.time <= time && bookmark.cursor.size <= size) low = middle;
      else high = middle;
    }
    return this.#bookmarks[low];
  }
}

/** A replay that is being opened. It has neither field until that is over. */
export interface Opening {
  playback?: Playback;
  error?: string;
}

/** Reads a replay, or throws. Returns it with a new game or round, and the steps that play it into that. */
export type ReplayReader = (text: string) => [Replay, Played, ReplaySteps];

const readGameReplay: ReplayReader = (text) => {
  const replay = readReplay(text);
  const game = new RecordedGame(replay.options, replay.ruleSet);
  return [replay, game, loadGame(replay, game)];
};

/** Yields after each input, so that the caller can spread the work out. It throws on a bad replay. */
export function preparePlayback(text: string, read: ReplayReader = readGameReplay): Generator<void, Playback> {
  const [replay, played, steps] = read(text);
  return new Playback(replay, played).prepare(steps);
}
