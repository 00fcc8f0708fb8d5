import { en } from '../../i18n/en.js';
import { LANGUAGES } from '../../i18n/languages.js';
import { ancestryOf } from '../base/ancestry.js';
import { loadFeature } from '../base/features.js';
import type { BehaviourFactory } from './behaviour.js';

/** Pages also write `de_DE`, and worse. */
function wellFormed(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

/** Follows the nearest `lang`, through shadow roots. */
export const language: BehaviourFactory = (host, store) => (signal) => {
  const ancestry = ancestryOf(host);

  async function followLanguage(): Promise<void> {
    const locale = wellFormed(ancestry.find((element) => element.hasAttribute('lang'))?.getAttribute('lang') ?? 'en');
    const [primary] = locale.split('-');
    const load = LANGUAGES.get(primary);
    store.update({ locale });
    const messages = load && (await loadFeature(store, 'language', load()));
    if (store.surroundings.locale === locale)
      store.update({ language: messages ? primary : 'en', messages: messages ?? en });
  }

  const observer = new MutationObserver(followLanguage);
  for (const element of ancestry) observer.observe(element, { attributeFilter: ['lang'] });
  signal.addEventListener('abort', () => observer.disconnect());
  void followLanguage();
};
