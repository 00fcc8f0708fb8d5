import { languageOf } from '../../i18n/language-of.js';
import { loadFeature, providedCode } from '../../browser/loading/registry.js';
import { Translator } from '../../ui/plain/translator.js';
import { ENGLISH, type LessonMessages } from './texts.js';

const FEATURE = 'lesson languages';

export type Words = Translator<LessonMessages>;

/** Gives `null` if there is nothing to wait for. */
export function loadLanguages(locale: string): Promise<unknown> | null {
  if (languageOf(locale) === 'en' || providedCode(FEATURE)) return null;
  return loadFeature(FEATURE, () => import('./lesson-languages.js'));
}

/** They are English until the translations have arrived. */
export function wordsFor(locale: string, own: Partial<LessonMessages> | null): Words {
  const translation = providedCode<Record<string, LessonMessages>>(FEATURE)?.[languageOf(locale)];
  return new Translator(locale, { ...ENGLISH, ...translation, ...own });
}
