import { deferred } from '../../store/changes.js';
import { loadFeature } from '../loading/registry.js';
import { pixelRatioOf, windowOf } from '../window.js';
import { hasPictures, pagesColors, readPalette, type Palette } from './palette.js';
import type { Pictures } from './pictures.js';
import { TileSet, type TileStyle } from './tiles.js';

/** `isWhole` is false when all that has changed since the last call is what `invalidatePart` reported. */
type Paint = (surface: Surface, isWhole: boolean) => void;

/** A canvas that follows the size of its parent and the colours of its theme. Lengths are in device pixels. */
export class Surface {
  palette!: Palette;

  readonly #canvas: HTMLCanvasElement;
  /** Paints once the current task's changes are all made, which is in time for the very next frame. */
  readonly #paintSoon: () => void;
  #pictures?: Pictures;
  #cssWidth = 0;
  #cssHeight = 0;
  #sizedFor = '';
  #isWholeDue = true;
  #tiles = new Map<string, TileSet>();

  constructor(canvas: HTMLCanvasElement, paint: Paint, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#paintSoon = deferred(() => {
      const isWhole = this.#isWholeDue;
      this.#isWholeDue = false;
      if (this.#cssWidth && this.#cssHeight && !signal.aborted) paint(this, isWhole);
    });
    const observer = new (windowOf(canvas).ResizeObserver)(([{ contentRect }]) => {
      this.#cssWidth = contentRect.width;
      this.#cssHeight = contentRect.height;
      // While it was hidden, colours may have changed without a transition to say so.
      this.#restyle();
    });
    observer.observe(canvas.parentElement!);
    signal.addEventListener('abort', () => observer.disconnect());
    canvas.addEventListener('transitionend', () => this.#restyle(), { signal });
    windowOf(canvas)
      .matchMedia('print')
      .addEventListener('change', () => this.#restyle(), { signal });
    canvas.addEventListener('contextrestored', () => this.#restyle(), { signal });
  }

  /** The size of the canvas's parent. It is rounded, because layout may leave it a fraction short of a whole pixel. */
  get room(): { width: number; height: number } {
    const ratio = pixelRatioOf(this.#canvas);
    return { width: Math.round(this.#cssWidth * ratio), height: Math.round(this.#cssHeight * ratio) };
  }

  invalidate(): void {
    this.#isWholeDue = true;
    this.#paintSoon();
  }

  invalidatePart(): void {
    this.#paintSoon();
  }

  /** Returns an empty canvas of this size, with one of its pixels to each pixel of the screen. */
  begin(width: number, height: number): CanvasRenderingContext2D {
    const canvas = this.#canvas;
    const ratio = pixelRatioOf(this.#canvas);
    const size = `${width} ${height} ${ratio}`;
    if (size !== this.#sizedFor) {
      this.#sizedFor = size;
      canvas.width = width;
      canvas.height = height;
      canvas.style.width = `${width / ratio}px`;
      canvas.style.height = `${height / ratio}px`;
    }
    const context = canvas.getContext('2d')!;
    context.resetTransform();
    context.globalAlpha = 1;
    context.clearRect(0, 0, width, height);
    return context;
  }

  tiles(size: number, style: TileStyle): TileSet {
    const key = `${size} ${style.patterns} ${style.retro} ${style.colors?.J}`;
    if (!this.#tiles.has(key)) {
      const palette = {
        ...this.palette,
        ...style.colors,
        ...(style.colors && pagesColors(this.#canvas, this.palette)),
      };
      this.#tiles.set(key, new TileSet(size, palette, this.#pictures, style));
    }
    return this.#tiles.get(key)!;
  }

  /** If this fails, the cells keep their colours, and the next change of style or size tries again. */
  #loadPictures(): void {
    const use = (Loaded: typeof Pictures): void => {
      this.#pictures ??= new Loaded(() => this.#restyle());
      this.#restyle();
    };
    loadFeature<typeof Pictures>('pictures', () => import('./pictures.js')).then(use, () => {});
  }

  #restyle(): void {
    this.palette = readPalette(this.#canvas);
    if (this.#pictures) this.#pictures.read(this.#canvas);
    else if (hasPictures(this.#canvas)) this.#loadPictures();
    this.#tiles = new Map();
    this.invalidate();
  }
}
