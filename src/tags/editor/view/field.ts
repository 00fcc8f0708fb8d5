import { make, setAttributes } from '../../../browser/dom.js';
import type { MessageKey } from '../texts.js';
import type { Context } from './context.js';
import { makeLabel, Notice } from './controls.js';

interface FieldOptions {
  tag?: 'input' | 'textarea';
  attributes?: Record<string, unknown>;
  /** A number on its way to 12 is 1, so it counts only when it is finished. */
  waitsForChange?: boolean;
  read(): string;
  /** It throws if the text is bad. */
  write(text: string, group: object): void;
}

/** Codes are no prose, and run from left to right in any language. */
export const CODE = { dir: 'ltr', spellcheck: false, autocapitalize: 'off', autocorrect: 'off', translate: 'no' };

/** A text of the draft. Whatever the author types stays as it is typed, also when it is bad. */
export class Field {
  readonly input: HTMLInputElement;
  readonly label: HTMLElement;
  readonly notice: Notice;
  readonly #options: FieldOptions;
  /** The draft's text when the field last agreed with it. */
  #known?: string;
  /** All that is typed in one visit is undone as one. */
  #group = {};
  /** The draft's text as that visit began. */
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
