import { en, type Messages } from './en.js';
import { Texts } from './texts.js';

/** The languages beside English, by primary subtag. Each loads when a page asks for it. */
export const LANGUAGES: Readonly<Record<string, () => Promise<{ messages: Messages }>>> = {
  de: () => import('./de.js'),
};

export function languageOf(locale: string): string {
  return locale.split('-')[0];
}

/** The page's own messages win over those of its language. Until that has loaded, the rest are English. */
export function textsFor(
  locale: string,
  translations: Readonly<Partial<Record<string, Messages>>>,
  own: Partial<Messages>,
): Texts {
  const language = languageOf(locale);
  const messages = translations[language];
  return new Texts({ ...(messages ?? en), ...own }, messages ? language : 'en', locale);
}
