import { PageSettings } from '../../store/settings/setting-table.js';
import { defineAttributes } from '../../ui/attributes.js';
import { dispatch } from '../../ui/dispatch.js';
import { PlainElement } from '../../ui/plain/element.js';
import { setOrWarn } from '../../ui/plain/warnings.js';
import { Controller } from './controller.js';
import { LEADERBOARD_SETTINGS } from './settings.js';
import type { LeaderboardMessages } from './texts.js';

/** The events of `<tetris-leaderboard>`, by name. */
export interface TetrisLeaderboardEventMap {
  'score-posted': CustomEvent<{ id: number; rank: number }>;
  'leaderboard-error': CustomEvent<{ message: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    'tetris-leaderboard': TetrisLeaderboard;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends TetrisLeaderboardEventMap {}
}

/**
 * The list of a contest on a `tetris-server`. With `for`, it also enters a game's results.
 *
 * @tag tetris-leaderboard
 * @fires {CustomEvent<{ id: number, rank: number }>} score-posted - The server took a game. The detail is `{ id, rank }`: the entry, and the place of the player's best.
 * @fires {CustomEvent<{ message: string }>} leaderboard-error - The server refused a request or does not answer, or code did not load. The detail is `{ message }`.
 * @csspart form - The panel in which a result is posted.
 * @csspart field - The field for the name, and the list of periods.
 * @csspart button - Each button.
 * @csspart list - The table.
 * @csspart row - Each entry's row.
 * @csspart own - The player's own row.
 * @csspart game - The game that shows a replay.
 */
export class TetrisLeaderboard extends PlainElement {
  /**
   * The `id` of a `<tetris-game>` in the same document or shadow root. It gets the contest's options, and its results can
   * be posted. Without it, the tag is only the list.
   * @attr for
   */
  declare for: string | null;
  /**
   * The address of the server, such as `https://scores.example.org`. It may be relative.
   * @attr server
   */
  declare server: string | null;
  /**
   * The name of a contest in the server's configuration.
   * @attr contest
   * @default 'default'
   */
  declare contest: string;
  /**
   * How many entries are listed, from 1 to 100.
   * @attr limit
   * @default 10
   */
  declare limit: number;
  /**
   * The JWT that says who is playing, for a contest with `signIn`.
   * @attr token
   */
  declare token: string | null;
  /**
   * The returning player and the games that are not posted yet are kept under this name. Without it, they are still kept,
   * under a name that is made from the server's address.
   * @attr storage-key
   */
  declare storageKey: string | null;
  /**
   * The colours, as for the game. Without it, the tag takes the theme of the game that `for` names.
   * @attr theme
   * @default 'dark'
   */
  declare theme: 'dark' | 'light' | 'auto' | 'retro' | 'contrast';
  /**
   * Replaces any of the leaderboard's texts. The attribute is JSON.
   * @attr messages
   */
  declare messages: Partial<LeaderboardMessages> | null;

  readonly #page = new PageSettings(LEADERBOARD_SETTINGS);
  #controller?: Controller;
  #isUpdateDue = false;

  static {
    defineAttributes(this, LEADERBOARD_SETTINGS, {
      get: (leaderboard, name) => leaderboard.#page.values[name],
      set: (leaderboard, name, value) => leaderboard.#set(name, value),
    });
  }

  connectedCallback(): void {
    this.#requestUpdate();
  }

  disconnectedCallback(): void {
    this.#requestUpdate();
  }

  #set(name: string, value: unknown): void {
    const message = setOrWarn('tetris-leaderboard', this.#page, name, value);
    // The other settings have a default that will do.
    if (message && name === 'server') queueMicrotask(() => dispatch(this, 'leaderboard-error', { message }));
    this.#requestUpdate();
  }

  /** Waiting lets several attributes cost one request, and lets the tag be moved without letting go of its game. */
  #requestUpdate(): void {
    if (this.#isUpdateDue) return;
    this.#isUpdateDue = true;
    queueMicrotask(() => {
      this.#isUpdateDue = false;
      if (this.isConnected) (this.#controller ??= new Controller(this, this.#page)).update();
      else this.#controller?.disconnect();
    });
  }
}
