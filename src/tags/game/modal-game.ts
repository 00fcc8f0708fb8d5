import { make } from '../../browser/dom.js';
import type { TetrisGame } from './tetris-game.js';

/** The page would take these for events of its own game. */
// prettier-ignore
const GAME_EVENTS = [
  'game-start', 'game-pause', 'game-resume', 'game-change', 'game-over', 'game-error', 'piece-lock', 'line-clear', 'level-up',
];

/** A modal dialog in which the editor or the leaderboard shows a game. The game is removed when the dialog closes. */
export class ModalGame {
  readonly element: HTMLDialogElement;
  readonly #stage = make('div', { class: 'stage' });

  constructor(attributes: Record<string, unknown>, header: HTMLElement) {
    this.element = make('dialog', attributes, header, this.#stage) as HTMLDialogElement;
    for (const name of GAME_EVENTS) this.element.addEventListener(name, (event) => event.stopPropagation());
    // This event comes late, so the dialog may have been opened again by then.
    this.element.addEventListener('close', () => this.element.open || this.#stage.replaceChildren());
  }

  show(content: HTMLElement): void {
    this.#stage.replaceChildren(content);
    if (!this.element.open) this.element.showModal();
  }

  /** Shows a new game and gives it the focus. Call `loadGame` first. */
  async showGame(attributes: Record<string, string>): Promise<TetrisGame> {
    const game = make('tetris-game', { part: 'game', 'full-screen': 'off', ...attributes }) as TetrisGame;
    this.show(game);
    // The game has nothing to focus until it has rendered.
    await game.updateComplete;
    game.focus();
    return game;
  }

  close(): void {
    this.#stage.replaceChildren();
    if (this.element.open) this.element.close();
  }
}
