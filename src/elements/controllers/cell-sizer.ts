import { windowOf } from '../../input/window.js';
import { RULER_CELLS } from '../styles/layout.js';
import { GameController } from './game-controller.js';

/**
 * The styles work out the largest cell at which everything fits, as the length of a ruler. This rounds it down to whole
 * device pixels and hands it back as `--_well-cell`, before the frame is painted. Not every supported browser has CSS `round()`.
 */
export class CellSizer extends GameController {
  #observer?: ResizeObserver;
  #ruler: HTMLElement | null = null;
  #length = 0;

  protected connect(signal: AbortSignal): void {
    const observer = new (windowOf(this.host).ResizeObserver)(([{ contentRect }]) => {
      this.#length = contentRect.width;
      this.#setCell();
    });
    this.#observer = observer;
    this.#ruler = null;
    signal.addEventListener('abort', () => observer.disconnect());
  }

  hostUpdated(): void {
    const ruler = this.host.shadowRoot!.querySelector<HTMLElement>('.ruler');
    if (ruler !== this.#ruler && !this.signal.aborted) {
      this.#observer?.disconnect();
      if (ruler) this.#observer?.observe(ruler);
    }
    this.#ruler = ruler;
    this.#setCell();
  }

  #setCell(): void {
    const { pixelRatio } = this.store.surroundings;
    const pixels = Math.floor((this.#length / RULER_CELLS) * pixelRatio + 0.001);
    if (pixels) this.#ruler?.parentElement!.style.setProperty('--_well-cell', `${pixels / pixelRatio}px`);
  }
}
