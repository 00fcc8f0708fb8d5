import { en, featureTextsSoFar, type MessageKey, type Messages } from './en.js';
import { fillIn } from './fill-in.js';
import { formatTime } from './format-time.js';

/** Words and numbers in one language. */
export class Texts {
  /** The language of the messages that the page has not replaced. */
  readonly language: string;
  /** Every message is empty, because its language is still on its way. */
  readonly isBlank: boolean;

  readonly #own: Partial<Messages>;
  readonly #translation?: Messages;
  readonly #locale: string;
  #numbers?: Intl.NumberFormat;

  /** The page's `own` messages win, and English stands in for a missing `translation`. `locale` is the page's, and must be a well-formed language tag. */
  constructor(
    own: Partial<Messages>,
    translation: Messages | undefined,
    language: string,
    locale: string,
    isBlank: boolean,
  ) {
    this.language = translation ? language : 'en';
    this.isBlank = isBlank;
    this.#own = own;
    this.#translation = translation;
    this.#locale = locale;
  }

  get messages(): Messages {
    return { ...(this.#translation ?? { ...en, ...featureTextsSoFar() }), ...this.#own } as Messages;
  }

  /** A number in `count` picks the plural form, such as `goalLines_few`, where there is one. */
  get(key: MessageKey, values: Readonly<Record<string, string | number>> = {}): string {
    if (this.isBlank) return '';
    const { count } = values;
    const pick = (messages: Partial<Messages>, locale: string): string | undefined =>
      (typeof count === 'number' && messages[`${key}_${new Intl.PluralRules(locale).select(count)}`]) || messages[key];
    const message =
      pick(this.#own, this.#locale) ?? pick(this.#translation ?? en, this.#spokenLocale) ?? featureTextsSoFar()![key]!;
    return fillIn(message, typeof count === 'number' ? { ...values, count: this.number(count) } : values);
  }

  number(value: number): string {
    this.#numbers ??= new Intl.NumberFormat(this.#locale, { maximumFractionDigits: 2 });
    return this.#numbers.format(value);
  }

  time(ms: number, decimals?: number): string {
    return formatTime(ms, decimals);
  }

  /** Fills in the message's `{time}` with a phrase such as "90 seconds", in the language that the message is in. */
  withDuration(key: MessageKey, seconds: number): string {
    const isWhole = (unit: number): boolean => seconds > unit && seconds % unit === 0;
    const [unit, size] = isWhole(3600) ? ['hour', 3600] : isWhole(60) ? ['minute', 60] : ['second', 1];
    const locale = key in this.#own ? this.#locale : this.#spokenLocale;
    const format = new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' });
    return this.get(key, { time: format.format(seconds / size) });
  }

  /** English stands in for a language that the game lacks, and then counts as English does. */
  get #spokenLocale(): string {
    return this.language === 'en' ? 'en' : this.#locale;
  }
}
