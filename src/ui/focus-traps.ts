// Many focus traps know nothing of shadow roots. When Tab is pressed they look for their stops, by `tabindex`.
import { windowOf } from '../browser/window.js';

/**
 * A trap cannot see that Tab is leaving its last stop if that stop is inside a shadow root. All it does is swallow the
 * `focusin` outside, and send the focus back. When that happens, this repeats the key on the tag itself, and the trap
 * then wraps round to its first stop.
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

/**
 * Gives the tag a `tabindex` while the page handles a Tab key, so that a trap counts it as a stop. A lasting attribute
 * would add a second stop, and upset a framework's hydration.
 */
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
