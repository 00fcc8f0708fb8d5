import { connectedPads } from '../../browser/input/connected-pads.js';
import { windowOf } from '../../browser/window.js';
import { languageOf } from '../../i18n/language-of.js';
import type { Store } from '../../store/store.js';
import { ancestryOf } from '../ancestry.js';
import { localeOf } from '../locale.js';

const MEDIA_QUERIES = {
  isTouchDevice: '(pointer: coarse)',
  prefersLight: '(prefers-color-scheme: light)',
  prefersStill: '(prefers-reduced-motion: reduce)',
  hasForcedColors: '(forced-colors: active)',
};

function watchMedia(store: Store, signal: AbortSignal, view: Window): void {
  for (const [name, query] of Object.entries(MEDIA_QUERIES)) {
    const media = view.matchMedia(query);
    const update = (): void => store.setEnvironment({ [name]: media.matches });
    media.addEventListener('change', update, { signal });
    update();
  }
}

/** A media query can only report that the ratio has left one value, so each change needs a new query. */
function watchPixelRatio(store: Store, signal: AbortSignal, view: Window): void {
  const pixelRatio = view.devicePixelRatio;
  store.setEnvironment({ pixelRatio });
  view
    .matchMedia(`(resolution: ${pixelRatio}dppx)`)
    .addEventListener('change', () => watchPixelRatio(store, signal, view), { signal, once: true });
}

function watchInputDevices(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const view = windowOf(host);
  // Not every device with a touch screen reports it, so the first touch counts too.
  const noticeFinger = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'mouse') store.setEnvironment({ hasTouchScreen: true });
  };
  store.setEnvironment({ hasTouchScreen: view.navigator.maxTouchPoints > 0 });
  host.addEventListener('pointerdown', noticeFinger, { signal });

  const lookForPad = (): void => store.setEnvironment({ hasGamepad: connectedPads(view).length > 0 });
  view.addEventListener('gamepadconnected', lookForPad, { signal });
  view.addEventListener('gamepaddisconnected', lookForPad, { signal });
  host.addEventListener('focusin', lookForPad, { signal });
}

/** Follows the nearest `lang` and `dir` attributes, also outside any shadow roots that the tag is in. */
function watchLanguage(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const ancestry = ancestryOf(host);
  const update = (): void => {
    const directed = ancestry.find((element) => element.hasAttribute('dir'));
    const locale = localeOf(host);
    // Arabic always runs from right to left, whatever the page around it says.
    const isRightToLeft = languageOf(locale) === 'ar' || (!!directed && getComputedStyle(directed).direction === 'rtl');
    store.setEnvironment({ locale, isRightToLeft });
  };
  const observer = new MutationObserver(update);
  for (const element of ancestry) observer.observe(element, { attributeFilter: ['lang', 'dir'] });
  signal.addEventListener('abort', () => observer.disconnect());
  update();
}

/** Keeps the store up to date with the screen, the system's preferences, the input devices and the page's language. */
export function watchDevice(store: Store, signal: AbortSignal, host: HTMLElement): void {
  watchMedia(store, signal, windowOf(host));
  watchPixelRatio(store, signal, windowOf(host));
  watchInputDevices(store, signal, host);
  watchLanguage(store, signal, host);
}
