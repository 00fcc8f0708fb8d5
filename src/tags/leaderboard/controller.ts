import { serverUrl } from '../../browser/server-url.js';
import { isUnset } from '../../core/formats/values.js';
import { PageSettings, THEME, type Theme } from '../../store/settings/setting-table.js';
import { dispatch } from '../../ui/dispatch.js';
import { askBeforeLeaving } from '../../ui/plain/leaving.js';
import type { TetrisGame } from '../game/tetris-game.js';
import { Contest } from './contest.js';
import { Dealer } from './dealer.js';
import type { Page, Settings } from './settings.js';
import { View } from './view/view.js';

/** In seconds. After the last, only the player, or a change in the network, brings another try. */
const RETRY_DELAYS = [1, 2, 4, 8, 15, 30];

/** Ties one tag's settings, its page and its game to a contest and a view. */
export class Controller {
  readonly #host: HTMLElement;
  readonly #page: Page;
  readonly #settings: Settings;
  readonly #view: View;
  #connection?: AbortController;
  #changes?: MutationObserver;
  #shownTheme?: Theme;
  #contest: Contest | null = null;
  #dealer: Dealer | null = null;
  /** The settings from which the contest was made, and those with which its list was loaded. */
  #contestId = '';
  #listId = '';
  #retries = 0;
  #retryTimer?: ReturnType<typeof setTimeout>;

  constructor(host: HTMLElement, page: Page) {
    this.#host = host;
    this.#page = page;
    this.#settings = page.values;
    this.#view = new View(host, page.values, () => this.#refresh());
  }

  /** Call it when the tag has been put on a page, and when a setting has changed. */
  update(): void {
    const { server, contest, limit, token, storageKey } = this.#settings;
    const address = server && serverUrl(server, document.baseURI);
    const contestId = JSON.stringify([address, contest]);
    const listId = JSON.stringify([contestId, limit, token, storageKey]);
    this.#watchPage();
    if (contestId !== this.#contestId) {
      this.#releaseGame();
      this.#view.closeReplay();
      this.#contest = address ? this.#makeContest(address) : null;
      this.#retries = 0;
    }
    if (listId !== this.#listId) void this.#contest?.load();
    this.#contestId = contestId;
    this.#listId = listId;
    this.#findGame();
    this.#render();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#releaseGame();
    this.#stopRetrying();
    this.#view.disconnect();
    this.#listId = '';
  }

  #makeContest(address: string): Contest {
    const host = this.#host;
    return new Contest(address, this.#settings, {
      changed: () => this.#render(),
      reconnected: () => void this.#dealer?.fetchSeed(),
      failed: ({ message }) => dispatch(host, 'leaderboard-error', { message }),
      posted: (detail) => dispatch(host, 'score-posted', detail),
    });
  }

  /** The listeners are added anew at each update, since the tag may have moved to another root or document. */
  #watchPage(): void {
    this.#connection?.abort();
    const { signal } = (this.#connection = new AbortController());
    const page = this.#host.ownerDocument;
    const view = page.defaultView;
    view?.addEventListener('online', () => this.#refresh(), { signal });
    view?.addEventListener('storage', () => this.#render(), { signal });
    view?.addEventListener(
      'beforeunload',
      (event) => this.#contest?.storage.hasUnstoredGames && askBeforeLeaving(event),
      { signal },
    );
    page.addEventListener('visibilitychange', () => page.hidden || this.#refresh(), { signal });

    // A game may come later than the tag, or be replaced, and the page may change its language or the game's theme.
    const changes = (this.#changes = new MutationObserver((records) => {
      this.#findGame();
      const hasNewLanguage = records.some(({ attributeName }) => attributeName === 'lang');
      if (hasNewLanguage || this.#theme !== this.#shownTheme) this.#render();
    }));
    const watched = { subtree: true, childList: !!this.#settings.for, attributeFilter: ['id', 'lang', 'theme'] };
    for (const root of [page, this.#host.getRootNode()]) changes.observe(root, watched);
    signal.addEventListener('abort', () => changes.disconnect());
  }

  get #namedGame(): TetrisGame | null {
    const id = this.#settings.for?.replace(/^#/, '');
    const element = id ? (this.#host.getRootNode() as Partial<Document>).getElementById?.(id) : null;
    return element?.localName === 'tetris-game' ? (element as TetrisGame) : null;
  }

  get #theme(): Theme {
    const game = this.#namedGame;
    if (!game || !isUnset(this.#page.given.theme)) return this.#settings.theme;
    // Until the game's code has loaded it has only the attribute, which may be bad.
    const ofGame = new PageSettings({ theme: THEME });
    ofGame.set('theme', game.theme ?? game.getAttribute('theme'));
    return ofGame.values.theme;
  }

  #findGame(): void {
    const game = this.#contest && this.#namedGame;
    // Setting the game's `theme` as a property fires no event and changes no attribute, but it restyles the game.
    if (game?.shadowRoot) this.#changes!.observe(game.shadowRoot, { subtree: true, attributeFilter: ['class'] });
    if (game === (this.#dealer?.game ?? null)) return;
    this.#releaseGame();
    if (game && 'getReplay' in game) this.#dealer = new Dealer(game, this.#contest!);
    else if (game && !customElements.get('tetris-game')) {
      void customElements.whenDefined('tetris-game').then(() => this.#host.isConnected && this.#findGame());
    }
    this.#render();
  }

  #releaseGame(): void {
    this.#dealer?.release();
    this.#dealer = null;
    if (this.#contest) this.#contest.dealFailure = null;
  }

  #refresh(): void {
    void this.#contest?.load();
    void this.#dealer?.fetchSeed();
  }

  #render(): void {
    if (!this.#host.isConnected) return;
    const theme = (this.#shownTheme = this.#theme);
    this.#view.render({ contest: this.#contest, dealer: this.#dealer, hasGame: !!this.#namedGame, theme });
    this.#planRetry();
  }

  #planRetry(): void {
    const failure = this.#contest?.listFailure ?? this.#contest?.dealFailure;
    if (!failure) return this.#stopRetrying();
    if (this.#retryTimer || failure.code === 'no-contest' || this.#retries >= RETRY_DELAYS.length) return;
    this.#retryTimer = setTimeout(() => {
      this.#retryTimer = undefined;
      this.#refresh();
    }, RETRY_DELAYS[this.#retries++] * 1000);
  }

  #stopRetrying(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    this.#retries = 0;
  }
}
