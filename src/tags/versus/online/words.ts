import { loadFeature } from '../../../browser/loading/registry.js';
import { fillIn, type Values } from '../../../i18n/fill-in.js';
import { languageOf } from '../../../i18n/language-of.js';
import type { Store } from '../../../store/store.js';
import { LANGUAGES } from './languages.js';
import { ENGLISH, type OnlineKey, type OnlineMessages } from './texts.js';

/** How long the texts stay empty for their language, in milliseconds, before English stands in. */
const PATIENCE = 4000;

/** Wraps a name in Unicode's isolation marks, so that a right-to-left name cannot reorder the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** The texts of online matches, in the page's language. */
export class Words {
  readonly #store: Store;
  readonly #onChange: () => void;
  #language = 'en';
  /** It is unset until the first language has arrived, so that no English flashes. */
  #texts?: OnlineMessages;

  constructor(store: Store, onChange: () => void) {
    this.#store = store;
    this.#onChange = onChange;
  }

  get(key: OnlineKey, values?: Values): string {
    const own: Partial<Record<string, string>> = this.#store.page.values.messages;
    const text = own[key] ?? (this.#language in LANGUAGES ? this.#texts : ENGLISH)?.[key] ?? '';
    return fillIn(text, values);
  }

  async followLanguage(): Promise<void> {
    const language = languageOf(this.#store.environment.locale);
    if (language === this.#language) return;
    this.#language = language;
    const load = LANGUAGES[language];
    if (!load) return;
    const use = (texts: OnlineMessages): void => {
      if (language !== this.#language) return;
      this.#texts = texts;
      this.#onChange();
    };
    const timer = setTimeout(use, PATIENCE, ENGLISH);
    use(await loadFeature<OnlineMessages>(`online ${language}`, load).catch(() => ENGLISH));
    clearTimeout(timer);
  }
}
