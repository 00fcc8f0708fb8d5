import type { RecordedGame } from '../../core/game/recorded-game.js';
import type { Ticking } from './ticker.js';

/** How often a stopwatch on the screen changes, in milliseconds. */
export const STOPWATCH_STEP = 100;
const COUNTDOWN_STEP = 500;

/** Whoever presses the buttons of a game: the player, the bot or a replay. */
export interface Driver extends Ticking {
  readonly game: RecordedGame;
  /** Each seat's, where there may be several. The first is `game`. */
  readonly games?: readonly RecordedGame[];
  readonly isFinished: boolean;
}

export class PlayerDriver implements Driver {
  readonly game: RecordedGame;

  constructor(game: RecordedGame) {
    this.game = game;
  }

  get isFinished(): boolean {
    return this.game.state.endReason !== null;
  }

  get idleTime(): number {
    const { idleTime, isTimed, state } = this.game;
    return isTimed ? Math.min(idleTime, STOPWATCH_STEP - (state.time % STOPWATCH_STEP)) : idleTime;
  }

  advance(ms: number): void {
    this.game.advance(ms);
  }
}

/** Three, two, one. */
export class Countdown implements Ticking {
  #left = 3 * COUNTDOWN_STEP;

  /** 0 when it has run out. */
  get count(): number {
    return Math.ceil(this.#left / COUNTDOWN_STEP);
  }

  get idleTime(): number {
    return this.#left % COUNTDOWN_STEP || COUNTDOWN_STEP;
  }

  advance(ms: number): void {
    this.#left = Math.max(0, this.#left - ms);
  }
}
