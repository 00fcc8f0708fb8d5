import { ancestryOf } from './ancestry.js';

/** The nearest `lang`, through shadow roots, as a well-formed tag. Pages also write `de_DE`, and worse. */
export function localeOf(element: Element): string {
  const tag =
    ancestryOf(element)
      .find((around) => around.hasAttribute('lang'))
      ?.getAttribute('lang') ?? 'en';
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}
