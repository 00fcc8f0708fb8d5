import { provide } from '../../../browser/loading/registry.js';
import { dispatch } from '../../../ui/dispatch.js';
import { showToFocusTraps } from '../../../ui/focus-traps.js';
import { setStyles } from '../../../ui/plain/sheets.js';
import { warn } from '../../../ui/plain/warnings.js';
import { loadGame } from '../../game/on-demand.js';
import { drawPage } from '../picture/layers.js';
import type { DiagramPage } from '../picture/pages.js';
import { describePage, sayIn } from '../picture/texts.js';
import type { Notes } from '../annotations/annotate.js';
import { make, setAttributes } from '../../../browser/dom.js';
import { makeGame, makePicture, paintPicture, setChildren, type Game } from './dom.js';
import { loadTranslations, translationFor } from './language.js';
import { isBeingParsed, ownText } from './own-text.js';
import { Panel } from './panel.js';
import { loadExtra, read, type Reading } from './reading.js';
import type { Settings } from '../settings.js';
import { ERROR_STYLES, STYLES } from './styles.js';

type Source = Notes & { readonly text: string; readonly mirror: boolean };

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** Reads a `<tetris-diagram>`'s text, draws it, and turns its pages. It keeps no timer. */
export class DiagramView {
  readonly #host: HTMLElement;
  readonly #settings: Readonly<Settings>;
  readonly #shadow: ShadowRoot;
  readonly #root = make('div', {});
  readonly #picture = makePicture();
  readonly #observer = new MutationObserver(() => this.update());
  /** Most diagrams are only a picture, and never need one. */
  #panel?: Panel;
  #caption?: HTMLElement;
  #reading?: Reading & Source;
  /** The page that the reader has turned to. It wins over the setting `page`. */
  #turnedTo: number | null = null;
  /** What was last drawn, so that each event fires once. */
  #drawn: { text?: string; page?: number; fault?: string; note?: string } = {};
  #game: Game | 'loading' | 'missing' | null = null;
  #tabStop?: AbortController;
  #pending: Promise<void> | null = null;
  #stopWaiting?: (outcome?: unknown) => void;

  constructor(host: HTMLElement, settings: Readonly<Settings>) {
    this.#host = host;
    this.#settings = settings;
    this.#shadow = host.attachShadow({ mode: 'open', delegatesFocus: true });
    this.#shadow.append(this.#root);
    host.addEventListener('keydown', (event) => this.#onKey(event));
  }

  get pages(): readonly DiagramPage[] {
    return this.#read().pages;
  }

  get page(): number {
    const count = this.pages.length || Infinity;
    return Math.min(this.#turnedTo ?? this.#settings.page, count);
  }

  forgetTurns(): void {
    this.#turnedTo = null;
  }

  /** Draws soon, once for any number of changes. */
  async update(): Promise<void> {
    const host = this.#host;
    if (host.isConnected) this.#observer.observe(host, { childList: true, characterData: true, subtree: true });
    // A change may have ended the need for whatever an earlier update waits for.
    this.#stopWaiting?.();
    await (this.#pending ??= Promise.resolve().then(() => this.#refresh()));
  }

  disconnect(): void {
    this.#showToTraps(false);
    this.#observer.disconnect();
    this.#stopWaiting?.();
  }

  async #refresh(): Promise<void> {
    const host = this.#host;
    // While the browser is still parsing the tag's text, half a board would be reported as an error.
    while (this.#settings.board === null && isBeingParsed(host)) {
      await this.#waitFor((done) => host.ownerDocument.addEventListener('readystatechange', done, { once: true }));
    }
    let hasFailed = false;
    while (this.#read().missing && !hasFailed) {
      hasFailed = (await this.#waitFor((done) => loadExtra(this.#reading!.missing!).then(done))) === false;
    }
    this.#pending = null;
    this.#draw();
    // The picture is the same in any language, so it has not waited for this.
    if (await loadTranslations(host)) await this.update();
  }

  /** Waits until `begin` calls `done`, or until the next `update` cuts the wait short. */
  #waitFor(begin: (done: (outcome?: unknown) => void) => void): Promise<unknown> {
    return new Promise((done) => begin((this.#stopWaiting = done)));
  }

  #read(): Reading & Source {
    const { marks, hold, next, mirror } = this.#settings;
    const text = this.#settings.board ?? ownText(this.#host).trim();
    const last = this.#reading;
    if (last && last.text !== text) this.#turnedTo = this.#game = null;
    const isSame = last?.text === text && last.marks === marks && last.hold === hold && last.next === next;
    if (isSame && last.mirror === mirror && !last.missing) return last;
    return (this.#reading = { ...read(text, this.#settings), text, marks, hold, next, mirror });
  }

  #shownPage(): DiagramPage | undefined {
    const page = this.pages[this.page - 1];
    const { mirror, rows } = this.#settings;
    return page && { ...(mirror ? this.#reading!.annotations!.mirrorPage(page) : page), rows: rows ?? page.rows };
  }

  #draw(): void {
    const { playable, theme, messages, caption } = this.#settings;
    const { text, pages, error, annotations, missing: missingCode } = this.#read();
    const { page } = this;
    const isTurned = text === this.#drawn.text && !!this.#drawn.page && page !== this.#drawn.page;
    if (isTurned || !playable) this.#game = null;

    const say = sayIn(translationFor(this.#host), messages);
    const shown = this.#shownPage();
    const description = shown ? describePage(shown, say) + (annotations?.describeAnnotations(shown, say) ?? '') : '';
    const missing = shown ? this.#game === 'missing' && 'game' : missingCode;
    const fault = error ?? (missing ? `Could not load the ${missing}.` : '');
    const game = typeof this.#game === 'object' && this.#game;
    const note = fault ? say(error ? 'error' : 'loadFailed', { cause: fault }) : shown!.comment;
    const parts: Element[] = [];
    // Beside a game the picture is hidden, and kept for print.
    if (shown) {
      const well = drawPage(shown);
      paintPicture(this.#picture, annotations?.drawAnnotations(shown, well) ?? well, description);
      parts.push(this.#picture);
    }
    if (game) parts.push(setAttributes(game, { theme }));
    if (pages.length > 1 || note || playable) {
      this.#panel ??= new Panel(this.#turnBy.bind(this), this.#togglePlay.bind(this));
      const playLabel = playable && shown ? (game ? 'back' : this.#game === 'loading' ? 'loading' : 'play') : null;
      this.#panel.show({ page, pages: pages.length, note, description, playLabel, isError: !shown }, say);
      parts.push(this.#panel.element);
    }
    if (caption) {
      this.#caption ??= make('p', { part: 'caption', class: 'caption', dir: 'auto' });
      this.#caption.textContent = caption;
      parts.push(this.#caption);
    }
    const hasKeys = pages.length > 1 && !game;
    this.#showToTraps(this.#host.isConnected && (hasKeys || playable));
    setStyles(this.#shadow, shown ? STYLES : ERROR_STYLES);
    setAttributes(this.#root, {
      class: `root ${theme}${game ? ' playing' : ''}`,
      tabindex: hasKeys ? 0 : null,
      role: hasKeys ? 'group' : null,
      'aria-label': hasKeys ? say('diagram') : null,
    });
    setChildren(this.#root, parts);

    const isNewFault = fault && (fault !== this.#drawn.fault || text !== this.#drawn.text);
    // In a language other than English the page does not show the cause, so the author gets it in the console.
    if (fault && note !== fault && (isNewFault || note !== this.#drawn.note)) warn('tetris-diagram', fault);
    this.#drawn = { text, page: shown && page, fault, note };
    if (isNewFault) dispatch(this.#host, 'diagram-error', { message: fault });
    if (isTurned) dispatch(this.#host, 'page-change', { page });
  }

  #showToTraps(isTabStop: boolean): void {
    this.#tabStop?.abort();
    if (isTabStop) showToFocusTraps(this.#host, (this.#tabStop = new AbortController()).signal);
  }

  #turnBy(step: number): void {
    this.#turnedTo = Math.max(1, Math.min(this.page + step, this.pages.length));
    this.#draw();
  }

  #onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    const isChord = event.ctrlKey || event.altKey || event.metaKey || event.shiftKey;
    if (!step || isChord || !this.#root.hasAttribute('tabindex')) return;
    event.preventDefault();
    event.stopPropagation();
    this.#turnBy(step);
  }

  async #togglePlay(): Promise<void> {
    this.#game = this.#game && this.#game !== 'missing' ? null : 'loading';
    this.#draw();
    if (!this.#game) return;
    await loadGame().catch(() => {});
    const page = this.#shownPage();
    // Meanwhile the text may have changed, or the reader may have turned the page or cancelled the game.
    if (this.#game !== 'loading') return;
    const game = customElements.get('tetris-game') && makeGame(page!);
    this.#game = game ?? 'missing';
    this.#draw();
    if (!game || !this.#host.isConnected) return;
    // The game has nothing to focus until it has rendered.
    await game.updateComplete;
    game.focus();
    game.start();
  }
}

provide('diagram', { DiagramView });
