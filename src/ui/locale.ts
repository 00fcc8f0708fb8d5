import { wellFormedLocale } from '../i18n/language-of.js';
import { ancestryOf } from './ancestry.js';

/** The nearest `lang`, through shadow roots, as a well-formed tag. */
export function localeOf(element: Element): string {
  const nearest = ancestryOf(element).find((around) => around.hasAttribute('lang'));
  return wellFormedLocale(nearest?.getAttribute('lang') ?? 'en');
}
