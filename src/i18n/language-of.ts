/** Mends a language tag such as `de_DE`. A tag that cannot be mended counts as English. */
export function wellFormedLocale(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

/** `pt-BR` is `pt`. Chinese goes by its script, so `zh-TW` is `zh-Hant`. */
export function languageOf(locale: string): string {
  const [language] = locale.split('-');
  return language === 'zh' ? `zh-${new Intl.Locale(locale).maximize().script}` : language;
}
