import type { TimedGame } from '../engine/timed-game.js';
import { LOG_START, type LogPosition } from '../formats/input-log.js';

/** A moment is kept for this many bytes of log. An undo plays no more than that again. */
const MOMENT_SPACING = 256;

/** A game as it was. */
export interface Moment {
  /** It is copied again before anything plays on. */
  readonly state: TimedGame;
  readonly log: LogPosition;
  readonly hasAddedGarbage: boolean;
}

/** Where each piece locked, and now and then the whole game, so that an undo costs the same however long the game is. */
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

  /** Call it between steps. */
  offer(game: { readonly logSize: number; readonly moment: Moment }): void {
    if (game.logSize - this.#moments.at(-1)!.log.size >= MOMENT_SPACING) this.#moments.push(game.moment);
  }

  /** Gives the lock before the last, and the moment from which to play up to it. What follows that moment is forgotten. */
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
