/** Each loads when a page asks for it. The game's own list would bring the names of its files along. */
export const LANGUAGES: Readonly<Partial<Record<string, () => Promise<unknown>>>> = {};

/** `pt-BR` is `pt`. Chinese goes by its script, so `zh-TW` is `zh-Hant`. */
export function languageOf(locale: string): string {
  const [language] = locale.split('-');
  return language === 'zh' ? `zh-${new Intl.Locale(locale).maximize().script}` : language;
}
