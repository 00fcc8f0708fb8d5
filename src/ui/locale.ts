import { ancestryOf } from './ancestry.js';

/** Pages also write `de_DE`, and worse. What cannot be mended counts as English. */
export function wellFormedLocale(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

/** The nearest `lang`, through shadow roots, as a well-formed tag. */
export function localeOf(element: Element): string {
  const nearest = ancestryOf(element).find((around) => around.hasAttribute('lang'));
  return wellFormedLocale(nearest?.getAttribute('lang') ?? 'en');
}
