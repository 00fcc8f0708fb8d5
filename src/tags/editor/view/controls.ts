// Buttons, fields and messages. A node with `data-text` or `data-label` gets that message in the present language.
import { make, setAttributes } from '../../../browser/dom.js';
import { makeButton, makeIcon, setText } from '../../../ui/plain/nodes.js';
import type { MessageKey } from '../texts.js';
import type { Context } from './context.js';
import type { Words } from './words.js';

export function translate(root: Element, words: Words): void {
  for (const element of root.querySelectorAll<HTMLElement>('[data-text], [data-label]')) {
    const { text, label } = element.dataset;
    if (text) setText(element, words.get(text as MessageKey));
    if (!label) continue;
    const name = words.get(label as MessageKey);
    setAttributes(element, { 'aria-label': name, title: element.localName === 'button' ? name : null });
  }
}

/** A button that is named by the message `key`. With an `icon`, it shows that, and the message is its tip. */
export function makeNamedButton(key: MessageKey, press: () => void, icon?: string): HTMLElement {
  const pressIfEnabled = (): unknown => button.hasAttribute('aria-disabled') || press();
  const button: HTMLElement = icon
    ? makeButton(pressIfEnabled, { 'data-label': key }, makeIcon(icon))
    : makeButton(pressIfEnabled, { 'data-text': key });
  return button;
}

/** A button that is really disabled would lose the focus. */
export function setEnabled(button: HTMLElement, isEnabled: boolean): void {
  setAttributes(button, { 'aria-disabled': isEnabled ? null : true });
}

export function makeLabel(key: MessageKey, control: HTMLElement): HTMLElement {
  return make('label', { class: key }, make('span', { 'data-text': key }), control);
}

/** A message beside the controls that it is about. */
export class Notice {
  readonly element = make('p', { class: 'notice', role: 'status' });
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  show(text: string, isError: boolean = false): void {
    setText(this.element, text);
    this.element.classList.toggle('error', isError);
  }

  fail(error: unknown): void {
    const { words } = this.#context;
    this.show(words.get('unchanged', { cause: words.cause(error) }), true);
  }

  /** Makes an edit, or says why it cannot be made. Gives whether it was made. */
  attempt(edit: () => void): boolean {
    try {
      this.show('');
      edit();
      return true;
    } catch (error) {
      // Every reader and every refusal throws this kind. Any other is a fault of ours.
      if (!(error instanceof RangeError)) throw error;
      this.fail(error);
      return false;
    } finally {
      this.#context.render();
    }
  }
}
