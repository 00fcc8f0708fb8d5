import type { CSSResult } from 'lit';

/** Adds a feature's styles to an element's shadow root, until `signal` aborts. */
export function adoptStyles(element: HTMLElement, styles: CSSResult, signal: AbortSignal): void {
  const root = element.shadowRoot!;
  // The document of a removed iframe has no window, and it cannot adopt a sheet that another window made.
  const view = element.ownerDocument.defaultView;
  if (!view || signal.aborted) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(styles.cssText);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  signal.addEventListener('abort', () => {
    // An element that has moved to another document gets all its sheets anew.
    if (element.ownerDocument.defaultView !== view) return;
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
