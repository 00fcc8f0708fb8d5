import { make } from '../../../browser/dom.js';
import type { TetrisGame } from '../../game/tetris-game.js';
import { makeButton } from './controls.js';

/** The page would take these for events of its own game. */
// prettier-ignore
const GAME_EVENTS = [
  'game-start', 'game-pause', 'game-resume', 'game-change', 'game-over', 'game-error', 'piece-lock', 'line-clear', 'level-up',
];

/** A real game in a dialog. */
export class Trial {
  readonly #stage = make('div', {});
  readonly element = make(
    'dialog',
    { 'data-label': 'try' },
    makeButton('close', () => this.close()),
    this.#stage,
  ) as HTMLDialogElement;

  constructor() {
    for (const name of GAME_EVENTS) this.element.addEventListener(name, (event) => event.stopPropagation());
    this.element.addEventListener('close', () => this.element.open || this.#stage.replaceChildren());
  }

  async open(attributes: Record<string, string>): Promise<void> {
    const game = make('tetris-game', { part: 'game', 'full-screen': 'off', ...attributes }) as TetrisGame;
    this.#stage.replaceChildren(game);
    this.element.showModal();
    // The game has nothing to focus until it has rendered.
    await game.updateComplete;
    if (!game.isConnected) return;
    game.focus();
    game.start();
  }

  close(): void {
    this.#stage.replaceChildren();
    if (this.element.open) this.element.close();
  }
}
