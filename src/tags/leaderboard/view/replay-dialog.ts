import { make } from '../../../browser/dom.js';
import { dispatch } from '../../../ui/dispatch.js';
import { makeButton, setText } from '../../../ui/plain/nodes.js';
import { ModalGame } from '../../game/modal-game.js';
import { loadGame } from '../../game/on-demand.js';
import { Failure, type Entry } from '../client.js';
import type { Contest } from '../contest.js';
import type { Words } from './words.js';

/** Shows an entry's replay in a game of its own, so that the player's game stays as it is. */
export class ReplayDialog {
  readonly #title = make('h2', { id: 'watched' });
  readonly #close = makeButton(() => this.modal.close());
  readonly modal: ModalGame = new ModalGame(
    { 'aria-labelledby': 'watched' },
    make('header', {}, this.#title, this.#close),
  );
  readonly #host: HTMLElement;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  async open(entry: Entry, contest: Contest, words: Words, theme: string): Promise<void> {
    const status = make('p', { role: 'status' }, words.get('loading'));
    const name = make('bdi', { translate: 'no' }, entry.name);
    this.#title.replaceChildren(name, ' ', make('b', {}, words.result(entry, contest.facts)));
    setText(this.#close, words.get('close'));
    this.modal.show(status);
    try {
      const [replay] = await Promise.all([contest.client.replay(entry.id), loadGame()]);
      // The visitor may have closed the dialog, or asked for another replay.
      if (status.isConnected) await this.modal.showGame({ replay, theme, autostart: '' });
    } catch (error) {
      const failure = error instanceof Failure ? error : null;
      const isGone = failure?.code === 'not-found';
      status.textContent = words.get('replayFailed') + (failure && !isGone ? ` ${words.failure(failure)}` : '');
      dispatch(this.#host, 'leaderboard-error', { message: failure?.message ?? 'Could not load the game.' });
      if (isGone) void contest.load();
    }
  }
}
