// Many focus traps know nothing of shadow roots. When Tab is pressed they look for their stops, by `tabindex`.
import { windowOf } from '../browser/window.js';

/**
 * A trap does not see that Tab leaves its last stop if that is inside a tag. It only swallows the `focusin` outside, and
 * sends the focus back if it can. Once it hears the key from the tag itself, it goes round to its first stop.
 */
function repeatIfTrapped(host: HTMLElement, event: KeyboardEvent): void {
  const view = windowOf(host);
  const watch = new AbortController();
  const { signal } = watch;
  let swallowed = 0;
  view.addEventListener('focusin', () => swallowed++, { signal, capture: true });
  view.addEventListener('focusin', () => swallowed--, { signal });
  setTimeout(() => {
    watch.abort();
    if (swallowed) host.dispatchEvent(new KeyboardEvent('keydown', event));
  });
}

/** The tag has the attribute only while the page handles the key. To keep it would add a stop, and upset hydration. */
export function showToFocusTraps(host: HTMLElement, signal: AbortSignal): void {
  const view = windowOf(host);
  const hide = (): void => {
    // Chromium takes the focus from an element that loses its `tabindex`, also from one that the trap has just given it.
    const hasFocus = host.matches(':focus');
    host.removeAttribute('tabindex');
    if (hasFocus) host.focus();
  };
  const show = (event: KeyboardEvent): void => {
    if (event.key !== 'Tab' || host.hasAttribute('tabindex')) return;
    if (event.isTrusted && host.matches(':focus')) return repeatIfTrapped(host, event);
    host.tabIndex = 0;
    view.addEventListener('keydown', hide, { once: true });
  };
  view.addEventListener('keydown', show, { signal, capture: true });
}
