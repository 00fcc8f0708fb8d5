import { pixelRatioOf, windowOf } from '../../browser/window.js';
import { RULER_CELLS } from '../styles/frame.js';
import { GameController } from './game-controller.js';

/**
 * The styles work out the largest cell at which everything fits, as the length of a ruler. This rounds it down to whole
 * device pixels and hands it back as `--_well-cell`, before the frame is painted. Not every supported browser has CSS `round()`.
 */
export class CellSizer extends GameController {
  #observer?: ResizeObserver;
  /** All that the ruler's length depends on, except the size of the frame. */
  #measuredFor = '';

  protected connect(signal: AbortSignal): void {
    // It observes the frame, whose size does not depend on the cell, so it can never set itself off.
    const observer = new (windowOf(this.host).ResizeObserver)(() => this.#measure());
    this.#observer = observer;
    this.#measuredFor = '';
    signal.addEventListener('abort', () => observer.disconnect());
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    const [box, frame, stage] = ['.box', '.frame', '.stage'].map((name) => this.host.shadowRoot!.querySelector(name));
    const inputs = [
      box?.className,
      box?.getAttribute('style'),
      stage?.className,
      this.store.environment.pixelRatio,
      // A feature's styles can change the room for the well, as those of the replay bar do.
      this.host.shadowRoot!.adoptedStyleSheets.length,
    ].join();
    if (inputs === this.#measuredFor || this.signal.aborted) return;
    const isUnseen = stage?.hasAttribute('style') === false || /awaiting|untranslated/.test(this.#measuredFor);
    this.#measuredFor = inputs;
    // An observer reports at once what it is newly given.
    this.#observer?.disconnect();
    if (stage) this.#observer?.observe(frame!);
    this.#veil(!!stage && isUnseen);
  }

  /**
   * Hides the content until it has been measured. Nothing is painted before then anyway, but Chromium counts a layout
   * shift unless what moves is transparent.
   */
  #veil(isVeiled: boolean): void {
    this.host.shadowRoot!.querySelector<HTMLElement>('.content')?.style.setProperty('opacity', isVeiled ? '0' : '');
  }

  #measure(): void {
    const ruler = this.host.shadowRoot!.querySelector('.ruler');
    const pixelRatio = pixelRatioOf(this.host);
    // Firefox 115 brings container units up to date only when a style changes, so the first reading may be old.
    for (let pass = 0; ruler && pass < 2; pass++) {
      const pixels = Math.floor((parseFloat(getComputedStyle(ruler).width) / RULER_CELLS) * pixelRatio + 0.001);
      if (pixels) ruler.parentElement!.style.setProperty('--_well-cell', `${pixels / pixelRatio}px`);
    }
    this.#veil(false);
  }
}
