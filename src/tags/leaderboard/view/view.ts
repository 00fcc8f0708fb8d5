import { make } from '../../../browser/dom.js';
import type { Theme } from '../../../store/settings/setting-table.js';
import { dispatch } from '../../../ui/dispatch.js';
import { localeOf } from '../../../ui/locale.js';
import { keepKeysInside } from '../../../ui/plain/keys.js';
import { makeButton, setRootAttributes, setText } from '../../../ui/plain/nodes.js';
import { setStyles } from '../../../ui/plain/sheets.js';
import { loadTranslation } from '../../../ui/plain/translator.js';
import type { Contest } from '../contest.js';
import type { Dealer } from '../dealer.js';
import { LANGUAGES } from '../languages.js';
import type { Settings } from '../settings.js';
import { Form } from './form.js';
import { GameNote } from './game-note.js';
import { findWarning } from './notices.js';
import { ReplayDialog } from './replay-dialog.js';
import { STYLES } from './styles.js';
import { Table } from './table.js';
import { Words } from './words.js';

/** Room is kept for this many rows at most, so that the page does not move when the list arrives. */
const MAX_RESERVED_ROWS = 10;

export interface Scene {
  contest: Contest | null;
  dealer: Dealer | null;
  /** The element that `for` names is on the page, though its code may still be loading. */
  hasGame: boolean;
  theme: Theme;
}

/** Draws the tag. It uses no Lit, which comes only with the game, so that a mere list stays small. */
export class View {
  readonly #host: HTMLElement;
  readonly #settings: Settings;
  readonly #title = make('h2', { id: 'title' });
  readonly #ending = make('p', { class: 'ending' });
  readonly #periods = make('select', { part: 'field' }) as HTMLSelectElement;
  readonly #form = new Form();
  readonly #table = new Table((entry) =>
    this.#dialog.open(entry, this.#scene.contest!, this.#words, this.#scene.theme),
  );
  readonly #status = make('p', { role: 'status', tabindex: -1 });
  readonly #retry: HTMLElement;
  readonly #list: HTMLElement;
  readonly #root: HTMLElement;
  readonly #dialog: ReplayDialog;
  readonly #note = new GameNote(() => this.#form.reveal());
  #scene!: Scene;
  #words!: Words;
  #requestedLocale = '';

  constructor(host: HTMLElement, settings: Settings, retry: () => void) {
    this.#host = host;
    this.#settings = settings;
    this.#dialog = new ReplayDialog(host);
    this.#retry = makeButton(() => {
      this.#requestedLocale = '';
      retry();
    });
    const header = make('header', {}, make('div', {}, this.#title, this.#ending), this.#periods);
    const state = make('div', { class: 'state' }, this.#status, this.#retry);
    this.#list = make('div', { class: 'list' }, this.#table.element, state);
    const panel = make(
      'div',
      { class: 'panel' },
      header,
      this.#form.element,
      make('div', { class: 'scroller' }, this.#list),
    );
    this.#root = make('div', {}, panel, this.#dialog.modal.element);
    this.#periods.addEventListener('change', () => this.#scene.contest?.showPeriod(this.#periods.value));
    keepKeysInside(panel);
    host.attachShadow({ mode: 'open' }).append(this.#root);
  }

  render(scene: Scene): void {
    const { contest, theme } = (this.#scene = scene);
    const { messages, limit } = this.#settings;
    const locale = localeOf(this.#host);
    const words = (this.#words = new Words(locale, messages));
    setStyles(this.#host.shadowRoot!, STYLES);
    this.#loadLanguage(locale);
    setRootAttributes(this.#root, theme, locale);
    setText(this.#title, words.get('title'));
    this.#renderPeriods(contest, words);
    this.#renderPosting(scene, words);
    // One more row is for the player's own place, or for a message.
    this.#list.style.setProperty('--_rows', String(Math.max(2, Math.min(limit, MAX_RESERVED_ROWS)) + 1));
    this.#table.render(contest, words);
    this.#renderState(contest, words);
  }

  closeReplay(): void {
    this.#dialog.modal.close();
  }

  disconnect(): void {
    this.closeReplay();
    this.#note.render(undefined, '');
  }

  #renderPeriods(contest: Contest | null, words: Words): void {
    const facts = contest?.facts;
    const select = this.#periods;
    const options = facts?.periods.map((name) => make('option', { value: name }, words.period(name, facts))) ?? [];
    // New options would close a list that is open.
    const isSame = (option: Node, at: number): boolean => option.isEqualNode(select.children[at]);
    if (options.length !== select.length || !options.every(isSame)) select.replaceChildren(...options);
    const shown = contest?.period ?? facts?.periods[0] ?? '';
    if (select.value !== shown) select.value = shown;
    select.hidden = !facts || facts.period === 'all';
    select.setAttribute('aria-label', words.get('period'));
    setText(this.#ending, facts?.endsAt && !contest!.period ? words.ending(facts.endsAt) : '');
  }

  #renderPosting({ contest, dealer, hasGame }: Scene, words: Words): void {
    const warning = !contest ? '' : hasGame ? findWarning(contest, dealer, words) : words.get('noGame');
    this.#form.element.hidden = !this.#settings.for;
    if (this.#settings.for) this.#form.render(contest, warning, words);
    const isWaiting =
      dealer?.game.status === 'over' && contest!.unposted.some(({ seed }) => seed === dealer.resultSeed);
    this.#note.render(dealer?.game, warning || (isWaiting ? words.get('canPost') : ''), !warning);
  }

  #renderState(contest: Contest | null, words: Words): void {
    const failure = contest?.listFailure ?? contest?.dealFailure;
    let text = '';
    if (!contest) text = words.get('noServer');
    else if (failure) text = words.failure(failure);
    else if (!contest.rows) text = words.get('loading');
    else if (!contest.rows.length) text = words.get('empty');
    setText(this.#status, text);
    setText(this.#retry, words.get('retry'));
    if (!failure && this.#retry.matches(':focus')) this.#status.focus({ preventScroll: true });
    this.#retry.hidden = !failure;
  }

  #loadLanguage(locale: string): void {
    if (locale === this.#requestedLocale) return;
    this.#requestedLocale = locale;
    loadTranslation('leaderboard', LANGUAGES, locale)?.then(
      () => this.#host.isConnected && this.render(this.#scene),
      () => dispatch(this.#host, 'leaderboard-error', { message: 'Could not load the language.' }),
    );
  }
}
