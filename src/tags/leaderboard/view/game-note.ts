import { make } from '../../../browser/dom.js';
import { setText } from '../../../ui/plain/nodes.js';
import type { TetrisGame } from '../../game/tetris-game.js';

/** The note is a child of the game, in the page's own tree. These inline styles keep the page's styles off it. */
const PLAIN = 'all: unset; display: block;';
const LINK = `${PLAIN} margin: auto; min-height: 44px; text-decoration: underline; cursor: pointer; outline: revert`;

/** A line on the game's own screen. On a phone the leaderboard is usually out of sight while the game is played. */
export class GameNote {
  readonly #line = make('div', {});
  readonly #link = make('button', { type: 'button', role: 'link' });

  constructor(follow: () => void) {
    this.#line.style.cssText = PLAIN;
    this.#link.style.cssText = LINK;
    this.#link.addEventListener('click', follow);
  }

  /** Empty text takes it away. */
  render(game: TetrisGame | undefined, text: string, isLink: boolean = false): void {
    const [shown, other] = isLink ? [this.#link, this.#line] : [this.#line, this.#link];
    other.remove();
    if (!game || !text) return shown.remove();
    // The slots are named after the statuses.
    shown.slot = game.status === 'over' || game.status === 'ready' ? game.status : 'paused';
    setText(shown, text);
    if (shown.parentNode !== game) game.append(shown);
  }
}
