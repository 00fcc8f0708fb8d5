import { make, setAttributes } from '../../../browser/dom.js';
import { textOf, withField, type Field as FieldName } from '../text/fields.js';
import type { MessageKey } from '../texts.js';
import type { Context } from './context.js';
import { makeLabel, Notice } from './controls.js';

interface FieldOptions {
  tag?: 'input' | 'textarea';
  attributes?: Record<string, unknown>;
  /** The text is written only when the author has finished it. Otherwise typing 12 columns would first set 1. */
  waitsForChange?: boolean;
  read(): string;
  /** It throws if the text is bad. */
  write(text: string, group: object): void;
}

/** Attributes for a field that holds code, such as a queue. It runs from left to right in any language. */
export const CODE = { dir: 'ltr', spellcheck: false, autocapitalize: 'off', autocorrect: 'off', translate: 'no' };

/** A field that edits one text of the draft. Whatever the author types stays as it is typed, also when it is bad. */
export class Field {
  readonly input: HTMLInputElement;
  readonly label: HTMLElement;
  readonly notice: Notice;
  readonly #options: FieldOptions;
  /** The draft's text when the field last agreed with it. */
  #known?: string;
  /** All that is typed between getting and losing the focus is one step to undo. */
  #group = {};
  /** The draft's text when the field got the focus. */
  #textAtFocus?: string;
  #isWriting = false;

  constructor(context: Context, key: MessageKey, options: FieldOptions) {
    const id = `${key}-notice`;
    const attributes = { part: 'field', autocomplete: 'off', 'aria-describedby': id, ...options.attributes };
    this.input = make(options.tag ?? 'input', attributes) as HTMLInputElement;
    this.label = makeLabel(key, this.input);
    this.notice = new Notice(context);
    this.notice.element.id = id;
    this.#options = options;
    this.input.addEventListener('focus', () => {
      this.#group = {};
      this.#textAtFocus = options.read();
    });
    this.input.addEventListener('input', () => options.waitsForChange || this.#write(false));
    this.input.addEventListener('change', () => this.#write(true));
  }

  render(): void {
    const text = this.#options.read();
    if (text !== this.#known && !this.#isWriting) this.reset();
    this.#known = text;
  }

  reset(): void {
    this.input.value = this.#known = this.#options.read();
    this.notice.show('');
    this.input.removeAttribute('aria-invalid');
  }

  /** Shows a value that the page set and that could not be read, so that it can be mended. */
  showBad(text: string, error: unknown): void {
    this.input.value = text;
    this.notice.fail(error);
    this.input.setAttribute('aria-invalid', 'true');
  }

  /** Half a pattern is no mistake yet, so a cause is shown only when the text is finished. */
  #write(isFinished: boolean): void {
    this.#isWriting = true;
    const isGood = this.notice.attempt(() => this.#options.write(this.input.value, this.#group));
    // The start of a bad text may have been good, and have been written as it was typed.
    const before = this.#textAtFocus ?? this.#options.read();
    if (isFinished && !isGood && before !== this.#options.read()) this.#options.write(before, this.#group);
    if (isFinished && isGood) this.#textAtFocus = this.#options.read();
    this.#isWriting = false;
    if (!isFinished) this.notice.show('');
    else if (isGood) this.reset();
    setAttributes(this.input, { 'aria-invalid': isGood ? null : true });
  }
}

/** A field for one of the tag's properties. */
export function propertyField(
  context: Context,
  name: Exclude<FieldName, 'board'>,
  attributes: Record<string, unknown>,
): Field {
  const { editor } = context;
  return new Field(context, name, {
    attributes,
    waitsForChange: name === 'columns',
    read: () => textOf(editor.draft, name),
    write: (text, group) => editor.edit(withField(editor.draft, name, text), { group }),
  });
}
