/** The game's own languages. A test holds this list to the source. */
export const LANGUAGES = 'en de es fr it pt pl ru tr ja ko zh-Hans zh-Hant ar'.split(' ');

/** The `lang` and `dir` attributes for a language tag, or `null` if the text is not one. */
export function readLanguage(text) {
  try {
    const locale = new Intl.Locale(text.trim().replaceAll('_', '-'));
    const isRightToLeft = ['Arab', 'Hebr', 'Thaa'].includes(locale.maximize().script);
    return { lang: String(locale), dir: isRightToLeft ? 'rtl' : 'ltr' };
  } catch {
    return null;
  }
}
