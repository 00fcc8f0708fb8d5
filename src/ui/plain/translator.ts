import { loadFeature, providedCode } from '../../browser/loading/registry.js';
import { fillIn, type Values } from '../../i18n/fill-in.js';
import { languageOf } from '../../i18n/language-of.js';

/** A tag's files of translations, by language. Each provides its texts as a feature with a name like `editor de`. */
export type LanguageFiles = Readonly<Partial<Record<string, () => Promise<unknown>>>>;

/** It is `undefined` for English, and until the translation has arrived. */
export function translationOf<Messages>(tag: string, locale: string): Messages | undefined {
  return providedCode(`${tag} ${languageOf(locale)}`);
}

/** Gives `null` if there is nothing to wait for. */
export function loadTranslation(tag: string, files: LanguageFiles, locale: string): Promise<unknown> | null {
  const language = languageOf(locale);
  const load = files[language];
  return load && !translationOf(tag, locale) ? loadFeature(`${tag} ${language}`, load) : null;
}

/** A tag's texts and numbers in one language. */
export class Translator<Messages extends Record<keyof Messages, string>> {
  readonly locale: string;
  readonly #messages: Messages;

  constructor(locale: string, messages: Messages) {
    this.locale = locale;
    this.#messages = messages;
  }

  get(key: keyof Messages, values?: Values): string {
    return fillIn(this.#messages[key], values);
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return value.toLocaleString(this.locale, { numberingSystem: 'latn', ...options });
  }
}
