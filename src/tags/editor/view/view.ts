import { make } from '../../../browser/dom.js';
import { showToFocusTraps } from '../../../ui/focus-traps.js';
import { localeOf } from '../../../ui/locale.js';
import { keepKeysInside } from '../../../ui/plain/keys.js';
import { askBeforeLeaving } from '../../../ui/plain/leaving.js';
import { setRootAttributes } from '../../../ui/plain/nodes.js';
import { setStyles } from '../../../ui/plain/sheets.js';
import { loadTranslation } from '../../../ui/plain/translator.js';
import type { BadValue, Editor } from '../editor.js';
import { LANGUAGES } from '../languages.js';
import { mirror } from '../model/draft-edits.js';
import { EMPTY_PAGE, type Draft } from '../model/draft.js';
import type { Settings } from '../settings.js';
import type { Context, Section } from './context.js';
import { makeNamedButton, Notice, setEnabled, translate } from './controls.js';
import type { Field } from './field.js';
import { ICONS } from './icons.js';
import { historyKeyOf, isEditingKey } from './keys.js';
import { Pages } from './pages.js';
import { Palette } from './palette.js';
import { Puzzle } from './puzzle.js';
import { STYLES } from './styles.js';
import { Transfer } from './transfer.js';
import { Well } from './well.js';
import { Words } from './words.js';

/** The page hears one `input` for each edit, from the tag itself. A block editor would take the others for its own. */
const INNER_EVENTS = ['input', 'beforeinput', 'paste', 'copy', 'cut'];

type Host = HTMLElement & { readonly form: HTMLFormElement | null };

/** Lays the sections out, and handles what concerns them all. */
export class View implements Context {
  readonly editor: Editor;
  readonly settings: Readonly<Settings>;
  words = new Words('en', null);
  readonly #host: Host;
  readonly #shadow: ShadowRoot;
  readonly #root: HTMLElement;
  readonly #notice = new Notice(this);
  readonly #undo = makeNamedButton('undo', () => this.#undoOrRedo('undo'), ICONS.undo);
  readonly #redo = makeNamedButton('redo', () => this.#undoOrRedo('redo'), ICONS.redo);
  readonly #well: Well;
  readonly #puzzle: Puzzle;
  readonly #transfer: Transfer;
  readonly #sections: Section[];
  readonly #fields: Partial<Record<string, Field>>;
  #connection?: AbortController;
  #shown?: Draft;

  constructor(host: Host, editor: Editor, settings: Readonly<Settings>) {
    this.#host = host;
    this.editor = editor;
    this.settings = settings;
    const palette = new Palette(this);
    this.#well = new Well(this, palette, this.#notice);
    const pages = new Pages(this, this.#well);
    this.#puzzle = new Puzzle(this);
    this.#transfer = new Transfer(this);
    this.#sections = [palette, this.#well, pages, this.#puzzle, this.#transfer];
    this.#fields = { ...pages.fields, ...this.#puzzle.fields };

    const flip = makeNamedButton(
      'mirror',
      () => this.#notice.attempt(() => editor.edit(mirror(editor.draft))),
      ICONS.mirror,
    );
    const clear = makeNamedButton('clear', () => this.#notice.attempt(() => editor.editPage(EMPTY_PAGE)), ICONS.clear);
    const drawing = make(
      'div',
      { class: 'section drawing' },
      this.#well.element,
      this.#notice.element,
      palette.element,
      make('div', { class: 'row' }, this.#undo, this.#redo, flip, clear),
      make('p', { class: 'keys', id: 'keys', 'data-text': 'keys' }),
    );
    const details = make('div', { class: 'details' }, pages.element, this.#puzzle.element, this.#transfer.element);
    this.#root = make(
      'div',
      {},
      make('div', { class: 'panel', role: 'group', 'data-label': 'title' }, drawing, details),
    );
    this.#shadow = host.attachShadow({ mode: 'open' });
    this.#shadow.append(this.#root);

    for (const name of INNER_EVENTS) this.#root.addEventListener(name, (event) => event.stopPropagation());
    keepKeysInside(this.#root, isEditingKey);
    this.#root.addEventListener('keydown', (event) => this.#onKey(event));
    // A label's click arrives on the tag itself.
    host.addEventListener('click', (event) => event.composedPath()[0] === host && this.focus());
  }

  connect(): void {
    const { signal } = (this.#connection = new AbortController());
    const page = this.#host.ownerDocument;
    // Where no text can be typed, some browsers send a paste to the body and not to what has the focus.
    page.addEventListener('paste', (event) => this.#onPaste(event), { signal, capture: true });
    showToFocusTraps(this.#host, signal);
    setStyles(this.#shadow, STYLES);
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#puzzle.stop();
  }

  focus(options?: FocusOptions): void {
    this.#well.focus(options);
  }

  /** Drops what was typed and is not part of the draft. */
  forget(): void {
    for (const field of Object.values(this.#fields)) field!.reset();
    this.#transfer.showBad('');
    this.#notice.show('');
  }

  /** Follows the tag's settings. */
  update(isDisabled: boolean, badValues: readonly BadValue[]): void {
    const locale = localeOf(this.#host);
    setRootAttributes(this.#root, this.settings.theme, locale);
    this.#root.toggleAttribute('inert', isDisabled);
    // The page has set a good value, so an earlier message about a bad one is out of date.
    if (this.#shown !== this.editor.draft) this.#notice.show('');
    this.#translate();
    // If it fails, the editor stays in English, and the next change of a setting tries again.
    loadTranslation('editor', LANGUAGES, locale)?.then(() => this.#translate(), console.warn);
    for (const { field, value, error } of badValues) {
      if (this.#fields[field]) this.#fields[field].showBad(String(value), error);
      else this.#notice.fail(error);
      if (field === 'board') this.#transfer.showBad(String(value));
    }
  }

  render(): void {
    const { history, draft } = this.editor;
    this.#shown = draft;
    setEnabled(this.#undo, history.canUndo);
    setEnabled(this.#redo, history.canRedo);
    for (const section of this.#sections) section.render();
    if (this.editor.hasUnsavedEdits) this.#watchForLeaving();
  }

  /** The listener is added only once there is work to lose, since it keeps a page out of some browsers' history cache. */
  #watchForLeaving(): void {
    const { signal } = this.#connection!;
    this.#host.ownerDocument.defaultView?.addEventListener('beforeunload', this.#onLeave, { signal });
  }

  /** A form looks after its own fields, and submitting it must not bring up a question. */
  readonly #onLeave = (event: BeforeUnloadEvent): void => {
    if (this.editor.hasUnsavedEdits && !this.#host.form) askBeforeLeaving(event);
  };

  #translate(): void {
    this.words = new Words(localeOf(this.#host), this.settings.messages);
    translate(this.#root, this.words);
    this.render();
  }

  /** Whether the focus is in a field or in the game. They handle undo, paste and other keys themselves. */
  get #isTyping(): boolean {
    return !!this.#shadow.activeElement?.closest('input, textarea, dialog');
  }

  #undoOrRedo(way: 'undo' | 'redo'): void {
    this.#notice.attempt(() => {
      if (this.editor.undoOrRedo(way)) this.#well.speak(this.words.get(way === 'undo' ? 'undone' : 'redone'));
    });
  }

  #onKey(event: KeyboardEvent): void {
    const way = historyKeyOf(event);
    if (!way || this.#isTyping) return;
    event.preventDefault();
    this.#undoOrRedo(way);
  }

  #onPaste(event: ClipboardEvent): void {
    if (!this.#shadow.activeElement || this.#isTyping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.#transfer.load(event.clipboardData?.getData('text/plain') ?? '', this.#notice);
  }
}
