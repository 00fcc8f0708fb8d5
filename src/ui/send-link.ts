// How a player passes on the link to a finished game, or to an online room.
import { html, type TemplateResult } from 'lit';
import { copyText } from '../browser/clipboard.js';
import { windowOf } from '../browser/window.js';
import type { Store } from '../store/store.js';

/** On a desktop, people expect a link in the clipboard rather than the system's share panel. */
export function canShare({ environment }: Store, part: Element): boolean {
  return environment.isTouchDevice && 'share' in windowOf(part).navigator;
}

/** Opens the system's share panel. Where that is not wanted or not allowed, it copies the link. */
export async function sendLink(store: Store, part: Element, url: string): Promise<'offered' | 'copied' | 'refused'> {
  try {
    if (canShare(store, part)) {
      await windowOf(part).navigator.share({ url });
      return 'offered';
    }
  } catch (error) {
    // The player has only closed the panel.
    if ((error as Error).name === 'AbortError') return 'offered';
  }
  return (await copyText(part, url)) ? 'copied' : 'refused';
}

/** Shows the link, and selects it when it gets the focus. */
export function renderLinkField({ texts }: Store, url: string): TemplateResult {
  const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();
  return html`<input readonly dir="ltr" aria-label=${texts.get('link')} .value=${url} @focus=${selectAll} />`;
}
