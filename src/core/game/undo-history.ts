import type { TimedGame } from '../engine/timed-game.js';
import { LOG_START, type LogPosition } from '../formats/input-log.js';

/** A copy of the game is kept after every so many bytes of input. An undo replays the inputs since the nearest copy. */
const MOMENT_SPACING = 256;

/** A copy of a game that it can return to. */
export interface Moment {
  /** It must stay as it is, so `returnTo` makes another copy to play on. */
  readonly state: TimedGame;
  readonly log: LogPosition;
  readonly hasAddedGarbage: boolean;
}

/**
 * Keeps each lock's place in the log, and occasional copies of the game. So an undo is as quick in a long game as in a
 * short one.
 */
export class UndoHistory {
  #locks: LogPosition[] = [];
  #moments: Moment[];

  constructor(start: Moment) {
    this.#moments = [start];
  }

  get isEmpty(): boolean {
    return this.#locks.length === 0;
  }

  noteLock(position: LogPosition): void {
    this.#locks.push(position);
  }

  /** Keeps a copy of the game if one is due. Call it between two inputs. */
  offer(game: { readonly logSize: number; readonly moment: Moment }): void {
    if (game.logSize - this.#moments.at(-1)!.log.size >= MOMENT_SPACING) this.#moments.push(game.moment);
  }

  /** Forgets the last piece. Returns the copy to start from, and the place in the log to play up to. */
  takeBack(): [from: Moment, to: LogPosition] {
    const to = this.#locks.at(-2) ?? LOG_START;
    const isLate = ({ log, state }: Moment): boolean => log.size > to.size || state.time > to.time;
    while (isLate(this.#moments.at(-1)!)) this.#moments.pop();
    const from = this.#moments.at(-1)!;
    this.#locks.length = from.state.scorer.pieces;
    return [from, to];
  }

  copy(): UndoHistory {
    const copy = new UndoHistory(this.#moments[0]);
    copy.#locks = this.#locks.slice();
    copy.#moments = this.#moments.slice();
    return copy;
  }
}
