import { make } from '../../../browser/dom.js';
import type { TetrisGame } from '../../game/tetris-game.js';
import { setText } from './dom.js';

/** A line on the game's own screen. On a phone the leaderboard is usually out of sight while the game is played. */
export class GameNote {
  readonly #element = make('div', {});

  constructor() {
    // It is in the page's own tree, where the page's rules for a `div` would reach it.
    this.#element.style.cssText = 'all: unset; display: block';
  }

  /** Empty text takes it away. */
  render(game: TetrisGame | undefined, text: string): void {
    if (!game || !text) return this.#element.remove();
    // The slots are named after the statuses.
    this.#element.slot = game.status === 'over' || game.status === 'ready' ? game.status : 'paused';
    setText(this.#element, text);
    if (this.#element.parentNode !== game) game.append(this.#element);
  }
}
