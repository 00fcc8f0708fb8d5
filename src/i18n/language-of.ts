/** `pt-BR` is `pt`. Chinese goes by its script, so `zh-TW` is `zh-Hant`. */
export function languageOf(locale: string): string {
  const [language] = locale.split('-');
  return language === 'zh' ? `zh-${new Intl.Locale(locale).maximize().script}` : language;
}
