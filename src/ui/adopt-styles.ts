import type { CSSResult } from 'lit';
import { windowOf } from '../browser/window.js';

/** Adds a feature's styles to an element's shadow root, until `signal` aborts. */
export function adoptStyles(element: HTMLElement, styles: CSSResult, signal: AbortSignal): void {
  const root = element.shadowRoot!;
  const sheet = new (windowOf(element).CSSStyleSheet)();
  sheet.replaceSync(styles.cssText);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  signal.addEventListener('abort', () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
