import { PageSettings } from '../../store/settings/setting-table.js';
import { defineAttributes } from '../../ui/attributes.js';
import { PlainElement } from '../../ui/plain/element.js';
import { setOrWarn, warn } from '../../ui/plain/warnings.js';
import { causeOf, Editor, type BadValue } from './editor.js';
import type { Draft } from './model/draft.js';
import { EDITOR_SETTINGS } from './settings.js';
import { FIELDS, textOf, type Field, type FieldValues } from './text/fields.js';
import type { EditorMessages } from './texts.js';
import { View } from './view/view.js';

declare global {
  interface HTMLElementTagNameMap {
    'tetris-editor': TetrisEditor;
  }
}

const fieldOf = (name: string): Field | undefined =>
  FIELDS.find((field) => field === (name === 'value' ? 'board' : name));

/**
 * Lets an author draw a diagram or a puzzle, and copy it out as a tag, a fumen or an SVG. It is a form control. Outside a
 * form, it asks before the page is left with changes that the author has not copied in full and no script has read.
 *
 * @tag tetris-editor
 * @fires {Event} input - The author has changed something. Setting a property does not fire it.
 * @csspart well - The board that is painted on.
 * @csspart button - Each button.
 * @csspart field - Each field.
 * @csspart game - The game that "Try it" opens.
 */
export class TetrisEditor extends PlainElement {
  static readonly formAssociated = true;

  /**
   * Board text, wiki markup, or a fumen string or link. It reads back as board text, or as a fumen once there are pages,
   * comments or a piece in play. Pages that are too wide, narrow or tall for a fumen read back as wiki markup.
   * @attr board
   */
  declare board: string;
  /**
   * The marks of every page, as a diagram takes them.
   * @attr marks
   */
  declare marks: string;
  /**
   * The letter of the held piece.
   * @attr hold
   */
  declare hold: string;
  /**
   * Piece letters, or a pattern such as `T,*p3`.
   * @attr queue
   */
  declare queue: string;
  /**
   * A puzzle's goal, as the game takes it.
   * @attr goal
   */
  declare goal: string;
  /**
   * The board's width in cells, from 4 to 24. Changing it adds empty columns on the right, or cuts columns off there.
   * Setting `board` changes it to that board's width.
   * @attr columns
   * @default 10
   */
  declare columns: number;
  /**
   * The text below a diagram.
   * @attr caption
   */
  declare caption: string;
  /**
   * The same as `board`. A form submits it under the tag's `name`.
   * @attr value
   */
  declare value: string;
  /**
   * The rule set under which a puzzle is tried, solved and copied. Without it, the editor uses that of a pasted puzzle
   * tag, or else the game's default.
   * @attr rules
   */
  declare rules: string | null;
  /**
   * The colours, as for the game.
   * @attr theme
   * @default 'dark'
   */
  declare theme: 'dark' | 'light' | 'auto' | 'retro' | 'contrast';
  /**
   * Replaces any of the editor's texts. The attribute is JSON.
   * @attr messages
   */
  declare messages: Partial<EditorMessages> | null;

  readonly #page = new PageSettings(EDITOR_SETTINGS);
  readonly #internals = this.attachInternals();
  readonly #editor = new Editor(() => this.#onEdit());
  /** Values that are set together are read together, so that their order does not matter. */
  #given: FieldValues | null = null;
  #badValues: BadValue[] = [];
  #view?: View;
  #isDisabled = false;

  static {
    defineAttributes(this, EDITOR_SETTINGS, {
      get: (editor, name) => editor.#get(name),
      set: (editor, name, value) => editor.#set(name, value),
    });
  }

  /**
   * The name under which a form submits `value`.
   * @attr name
   */
  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(name: string) {
    this.setAttribute('name', name);
  }

  /** The form that it belongs to. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  /** Gives the focus to the well. */
  override focus(options?: FocusOptions): void {
    this.#view?.focus(options);
  }

  connectedCallback(): void {
    // A property that was set before the tag was defined hides its accessor.
    if (Object.hasOwn(this, 'name')) {
      const { name } = this;
      Reflect.deleteProperty(this, 'name');
      this.name = name;
    }
    (this.#view ??= new View(this, this.#editor, this.#page.values)).connect();
    this.#update();
  }

  disconnectedCallback(): void {
    this.#view?.disconnect();
  }

  formResetCallback(): void {
    const values = Object.fromEntries(FIELDS.map((field) => [field, this.getAttribute(field)]));
    this.#startFrom({ ...values, board: values.board ?? this.getAttribute('value') });
  }

  formStateRestoreCallback(state: string, reason: string): void {
    // Autofill gives a value, and a return to the page gives the state that `#publish` wrote.
    this.#startFrom(reason === 'restore' ? JSON.parse(state) : { board: state });
  }

  formDisabledCallback(isDisabled: boolean): void {
    this.#isDisabled = isDisabled;
    if (this.#view) this.#update();
  }

  #get(name: keyof typeof EDITOR_SETTINGS): unknown {
    const field = fieldOf(name);
    if (!field) return this.#page.values[name];
    const draft = this.#draft();
    // A page that reads the work is taken to keep it.
    this.#editor.markSaved(draft);
    return field === 'columns' ? draft.columns : textOf(draft, field);
  }

  #set(name: string, value: unknown): void {
    const field = fieldOf(name);
    if (field) this.#given = { ...this.#given, [field]: value };
    else setOrWarn('tetris-editor', this.#page, name, value);
    // The parser lets microtasks run between a tag's attributes, but it connects the tag only after the last.
    queueMicrotask(() => this.#view && this.#update());
    // A script may submit the form straight away.
    if (this.#view && field === 'board') this.#draft();
  }

  /** The draft, with all that the page has set. */
  #draft(): Draft {
    const given = this.#given;
    if (given) {
      this.#given = null;
      const bad = this.#editor.take(given);
      for (const { error } of bad) warn('tetris-editor', causeOf(error));
      this.#badValues.push(...bad);
      this.#publish();
    }
    return this.#editor.draft;
  }

  #startFrom(values: FieldValues): void {
    this.#editor.forget();
    this.#view?.forget();
    this.#given = values;
    this.#update();
  }

  #update(): void {
    this.#draft();
    this.#publish();
    this.#view?.update(this.#isDisabled, this.#badValues.splice(0));
  }

  #publish(): void {
    const texts = Object.fromEntries(FIELDS.map((field) => [field, textOf(this.#editor.draft, field)]));
    this.#internals.setFormValue(texts.board, JSON.stringify(texts));
  }

  #onEdit(): void {
    this.#publish();
    this.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  }
}
