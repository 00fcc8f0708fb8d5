import { windowOf } from '../../input/window.js';
import { ownLayoutOf } from '../game-view.js';
import { GameController } from './game-controller.js';

/**
 * Lets the element grow around a page's own layout that is taller than the height it was given, as the one that keeps
 * the room while the script loads may be. CSS cannot: a layout may also take its height from the element.
 */
export class LayoutFitter extends GameController {
  #layout?: Element;
  #observer?: ResizeObserver;
  #sheet?: CSSStyleSheet;

  protected connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#watch(undefined));
  }

  hostUpdated(): void {
    const layout = ownLayoutOf(this.host);
    if (layout !== this.#layout && !this.signal.aborted) this.#watch(layout);
  }

  #watch(layout?: Element): void {
    const root = this.host.shadowRoot!;
    this.#observer?.disconnect();
    if (this.#sheet) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
    this.#layout = layout;
    if (!layout) return;

    const view = windowOf(this.host);
    const sheet = (this.#sheet = new view.CSSStyleSheet());
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    this.#observer = new view.ResizeObserver(() => {
      sheet.replaceSync('');
      const { scrollHeight, clientHeight } = root.querySelector('.frame')!;
      const needed = this.host.offsetHeight + scrollHeight - clientHeight;
      if (scrollHeight > clientHeight) sheet.replaceSync(`:host{min-height:${needed}px}`);
    });
    this.#observer.observe(layout);
  }
}
