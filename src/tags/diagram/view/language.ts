import { loadFeature, providedCode } from '../../../browser/loading/registry.js';
import { localeOf } from '../../../ui/locale.js';
import type { DiagramMessages } from '../picture/texts.js';
import type { findTranslation } from '../picture/translations.js';

const FEATURE = 'diagram languages';

/** There is none for English, nor before the translations have arrived. */
export function translationFor(element: Element): DiagramMessages | undefined {
  return providedCode<typeof findTranslation>(FEATURE)?.(localeOf(element));
}

/** Gives whether the element was waiting for translations, and now has them. */
export async function loadTranslations(element: Element): Promise<boolean> {
  if (providedCode(FEATURE) || /^en\b/.test(localeOf(element))) return false;
  return !!(await loadFeature(FEATURE, () => import('../languages/languages.js')).catch(() => false));
}
