import { windowOf } from '../../browser/window.js';
import { ownLayoutOf } from './view.js';
import { GameController } from '../../ui/controllers/game-controller.js';

/**
 * Fits the element to a page's own layout.
 *
 * It lets the element grow around a page's own layout that is taller than the height it was given, as the one that keeps
 * the room while the script loads may be. CSS cannot: a layout may also take its height from the element.
 * And it keeps floating screens over the page's well.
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
    this.#placeScreens();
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
      this.#placeScreens();
    });
    for (const element of [layout, ...layout.querySelectorAll('tetris-board')]) this.#observer.observe(element);
  }

  #placeScreens(): void {
    const screens = this.host.shadowRoot!.querySelector<HTMLElement>('.floating');
    const board = screens && this.host.querySelector('tetris-board');
    if (!board) return;
    const frame = screens.closest<HTMLElement>('.frame')!;
    const [inner, outer] = [board.getBoundingClientRect(), frame.getBoundingClientRect()];
    // An ancestor may be scaled.
    const scale = outer.width / frame.offsetWidth || 1;
    const box = { left: inner.x - outer.x, top: inner.y - outer.y, width: inner.width, height: inner.height };
    for (const [name, length] of Object.entries(box)) screens.style.setProperty(name, `${length / scale}px`);
  }
}
