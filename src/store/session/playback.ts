import { LOG_START, readInputs, type Input, type LogPosition } from '../../core/formats/input-log.js';
import type { Replay } from '../../core/formats/replay-text.js';
import { latestTime } from '../../core/game/latest-time.js';
import { RecordedGame } from '../../core/game/recorded-game.js';
import { playReplay, readReplay } from '../../core/game/restore.js';
import { STOPWATCH_STEP, type Play } from './play.js';

/** A bookmark is kept for this many bytes of the replay. A seek plays no more than that again. */
const BOOKMARK_SPACING = 256;

/** What a replay is of: a game, or a round of a match. */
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

  readonly #bookmarks: Bookmark[];
  /** For each of the first seat's pieces: its lock's time, and how much of the replay had been played by then. */
  readonly #locks: LogPosition[] = [];
  /** Just after the last input that was played. */
  #cursor = LOG_START;

  /** `played` is as it was before the first input. The replay must be a sound one. */
  constructor(replay: Replay, played: Played) {
    this.replay = replay;
    this.played = played;
    this.games = played.games ?? [played as RecordedGame];
    this.game = this.games[0];
    this.game.assisted = replay.assisted;
    this.#bookmarks = [{ cursor: LOG_START, moment: played.moment }];

    this.game.observer = { moved() {}, locked: ({ time }) => this.#locks.push({ size: this.#cursor.size, time }) };
    this.#playTo(replay.time, Infinity, () => {
      const isDue = this.#cursor.size - this.#bookmarks.at(-1)!.cursor.size >= BOOKMARK_SPACING;
      if (isDue) this.#bookmarks.push({ cursor: this.#cursor, moment: played.moment });
    });
    this.game.observer = null;
    this.rewind();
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

  /** Where one piece more or one fewer has just locked. */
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

  #playTo(time: number, size: number, afterInput?: () => void): void {
    const { played, games } = this;
    for (const input of readInputs(this.replay.inputs, this.#cursor)) {
      if (input.time > time || input.size > size) break;
      played.advance(input.time - latestTime(games));
      this.#cursor = input;
      played.apply(input);
      afterInput?.();
    }
    played.advance(Math.floor(time) - latestTime(games));
  }

  /** A binary search. */
  #lastBookmarkBy(time: number, size: number): Bookmark {
    let [low, high] = [0, this.#bookmarks.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      const { cursor } = this.#bookmarks[middle];
      if (cursor.time <= time && cursor.size <= size) low = middle;
      else high = middle;
    }
    return this.#bookmarks[low];
  }
}

/** Checks a whole replay. Gives it with a new game or round to play it into, or throws. */
export type ReplayReader = (text: string) => [Replay, Played];

function readGameReplay(text: string): [Replay, Played] {
  const replay = readReplay(text);
  playReplay(replay);
  return [replay, new RecordedGame(replay.options, replay.ruleSet)];
}

export function openReplay(text: string, read: ReplayReader = readGameReplay): Playback {
  return new Playback(...read(text));
}
