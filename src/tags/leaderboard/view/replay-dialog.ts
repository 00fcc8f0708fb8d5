import { make } from '../../../browser/dom.js';
import { loadFeature } from '../../../browser/loading/registry.js';
import { dispatch } from '../../../ui/dispatch.js';
import type { TetrisGame } from '../../game/tetris-game.js';
import { Failure, type Entry } from '../client.js';
import type { Contest } from '../contest.js';
import { makeButton, setText } from './dom.js';
import type { Words } from './words.js';

/** The page would take these for events of its own game. */
// prettier-ignore
const GAME_EVENTS = [
  'game-start', 'game-pause', 'game-resume', 'game-change', 'game-over', 'game-error', 'piece-lock', 'line-clear', 'level-up',
];

async function loadGame(): Promise<void> {
  if (!customElements.get('tetris-game')) await loadFeature('game', () => import('../../game/load.js'));
}

/** Shows an entry's replay in a game of its own, so that the player's game stays as it is. */
export class ReplayDialog {
  readonly #title = make('h2', { id: 'watched' });
  readonly #close = makeButton(() => this.close());
  readonly #stage = make('div', { class: 'stage' });
  readonly element = make(
    'dialog',
    { 'aria-labelledby': 'watched' },
    make('header', {}, this.#title, this.#close),
    this.#stage,
  ) as HTMLDialogElement;
  readonly #host: HTMLElement;

  constructor(host: HTMLElement) {
    this.#host = host;
    for (const name of GAME_EVENTS) this.element.addEventListener(name, (event) => event.stopPropagation());
    this.element.addEventListener('close', () => this.element.open || this.#stage.replaceChildren());
  }

  async open(entry: Entry, contest: Contest, words: Words, theme: string): Promise<void> {
    const status = make('p', { role: 'status' }, words.get('loading'));
    const name = make('bdi', { translate: 'no' }, entry.name);
    this.#title.replaceChildren(name, ' ', make('b', {}, words.result(entry, contest.facts)));
    setText(this.#close, words.get('close'));
    this.#stage.replaceChildren(status);
    if (!this.element.open) this.element.showModal();
    try {
      const [replay] = await Promise.all([contest.client.replay(entry.id), loadGame()]);
      // The visitor may have closed the dialog, or asked for another replay.
      if (!status.isConnected) return;
      const game = make('tetris-game', { part: 'game', replay, theme, autostart: '', 'full-screen': 'off' });
      this.#stage.replaceChildren(game);
      // The game has nothing to focus until it has rendered.
      await (game as TetrisGame).updateComplete;
      game.focus();
    } catch (error) {
      const failure = error instanceof Failure ? error : null;
      const isGone = failure?.code === 'not-found';
      status.textContent = words.get('replayFailed') + (failure && !isGone ? ` ${words.failure(failure)}` : '');
      dispatch(this.#host, 'leaderboard-error', { message: failure?.message ?? 'Could not load the game.' });
      if (isGone) void contest.load();
    }
  }

  close(): void {
    this.#stage.replaceChildren();
    if (this.element.open) this.element.close();
  }
}
