import { languageOf } from '../../i18n/language-of.js';
import { connectedPads } from '../../browser/input/connected-pads.js';
import { windowOf } from '../../browser/window.js';
import { ancestryOf } from '../ancestry.js';
import { localeOf } from '../locale.js';
import { GameController } from './game-controller.js';

const QUERIES = {
  isTouchDevice: '(pointer: coarse)',
  prefersLight: '(prefers-color-scheme: light)',
  prefersStill: '(prefers-reduced-motion: reduce)',
  hasForcedColors: '(forced-colors: active)',
};

/** Keeps the store told of the screen, the system's preferences, the input devices and the page's language. */
export class DeviceWatcher extends GameController {
  protected connect(signal: AbortSignal): void {
    const view = windowOf(this.host);
    this.#watchMedia(view, signal);
    this.#watchPixelRatio(view, signal);
    this.#watchInputDevices(view, signal);
    this.#watchLanguage(signal);
  }

  #watchMedia(view: Window, signal: AbortSignal): void {
    for (const [name, query] of Object.entries(QUERIES)) {
      const media = view.matchMedia(query);
      const tell = (): void => this.store.setEnvironment({ [name]: media.matches });
      media.addEventListener('change', tell, { signal });
      tell();
    }
  }

  /** A query can only tell that the ratio has left one value, so each change needs a new query. */
  #watchPixelRatio(view: Window, signal: AbortSignal): void {
    const pixelRatio = view.devicePixelRatio;
    this.store.setEnvironment({ pixelRatio });
    view
      .matchMedia(`(resolution: ${pixelRatio}dppx)`)
      .addEventListener('change', () => this.#watchPixelRatio(view, signal), { signal, once: true });
  }

  #watchInputDevices(view: Window, signal: AbortSignal): void {
    const { host, store } = this;
    // Not every device with a touch screen says so.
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

  /** The nearest `lang` and `dir` count, through shadow roots. */
  #watchLanguage(signal: AbortSignal): void {
    const ancestry = ancestryOf(this.host);
    const tell = (): void => {
      const directed = ancestry.find((element) => element.hasAttribute('dir'));
      const locale = localeOf(this.host);
      // Arabic cannot be read the other way, whatever the page around it says.
      const isRightToLeft =
        languageOf(locale) === 'ar' || (!!directed && getComputedStyle(directed).direction === 'rtl');
      this.store.setEnvironment({ locale, isRightToLeft });
    };
    const observer = new MutationObserver(tell);
    for (const element of ancestry) observer.observe(element, { attributeFilter: ['lang', 'dir'] });
    signal.addEventListener('abort', () => observer.disconnect());
    tell();
  }
}
