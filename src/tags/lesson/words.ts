import { languageOf } from '../../i18n/language-of.js';
import { loadFeature, providedCode } from '../../browser/loading/registry.js';
import { ENGLISH, type LessonMessages } from './texts.js';

const FEATURE = 'lesson languages';

export type Words = (key: keyof LessonMessages, values?: Record<string, number>) => string;

/** Gives `null` if there is nothing to wait for. */
export function loadLanguages(locale: string): Promise<unknown> | null {
  if (languageOf(locale) === 'en' || providedCode(FEATURE)) return null;
  return loadFeature(FEATURE, () => import('./lesson-languages.js'));
}

/** They are English until the translations have arrived. */
export function wordsFor(locale: string, own: Partial<LessonMessages> | null): Words {
  const translation = providedCode<Record<string, LessonMessages>>(FEATURE)?.[languageOf(locale)];
  const messages = { ...ENGLISH, ...translation, ...own };
  return (key, values = {}) => messages[key].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}
