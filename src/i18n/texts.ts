import type { MessageKey, Messages } from './en.js';

/** Words and numbers in one language. */
export class Texts {
  readonly messages: Messages;
  /** The language of the messages that the page has not replaced. */
  readonly language: string;

  readonly #locale: string;
  #numbers?: Intl.NumberFormat;

  /** `locale` formats numbers, and must be a well-formed language tag. */
  constructor(messages: Messages, language: string, locale: string) {
    this.messages = messages;
    this.language = language;
    this.#locale = locale;
  }

  get(key: MessageKey, values: Readonly<Record<string, string | number>> = {}): string {
    return this.messages[key].replace(/\{(\w+)\}/g, (mark, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : mark,
    );
  }

  number(value: number): string {
    this.#numbers ??= new Intl.NumberFormat(this.#locale, { maximumFractionDigits: 2 });
    return this.#numbers.format(value);
  }

  /** As `m:ss`, with `decimals` places of a second. It rounds down, as a stopwatch does. */
  time(ms: number, decimals: number = 0): string {
    const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, '0');
    const fraction = String(Math.floor(ms) % 1000).padStart(3, '0');
    return `${Math.floor(ms / 60_000)}:${seconds}${decimals ? `.${fraction.slice(0, decimals)}` : ''}`;
  }
}
