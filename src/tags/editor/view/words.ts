import { languageOf } from '../../../i18n/language-of.js';
import { loadFeature, providedCode } from '../../../browser/loading/registry.js';
import { messageOf } from '../../../core/formats/values.js';
import { LANGUAGES } from '../languages.js';
import { Refusal } from '../model/draft.js';
import { ENGLISH, type EditorMessages, type MessageKey } from '../texts.js';

const featureOf = (locale: string): string => `editor ${languageOf(locale)}`;

/** Gives `null` if there is nothing to wait for. */
export function loadLanguage(locale: string): Promise<unknown> | null {
  const load = LANGUAGES[languageOf(locale)];
  return load && !providedCode(featureOf(locale)) ? loadFeature(featureOf(locale), load) : null;
}

/** The tag's texts in one language. It is English until the translation has arrived. */
export class Words {
  readonly locale: string;
  readonly #messages: EditorMessages;

  constructor(locale: string, own: Partial<EditorMessages> | null) {
    this.locale = locale;
    this.#messages = { ...ENGLISH, ...providedCode<EditorMessages>(featureOf(locale)), ...own };
  }

  get(key: MessageKey, values: Record<string, string | number> = {}): string {
    return this.#messages[key].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
  }

  /** The readers of boards, queues and goals give their causes in English. */
  cause(error: unknown): string {
    return error instanceof Refusal ? this.get(error.key) : messageOf(error);
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return value.toLocaleString(this.locale, { numberingSystem: 'latn', ...options });
  }
}
