// The page's pictures for cells. This loads only for a page that has some.
import type { CellKind } from '../../core/engine/board.js';
import { provide } from '../loading/registry.js';
import { PICTURE_NAMES } from './palette.js';

/** One that is loading, or that fails, is simply not there. */
export class Pictures {
  readonly #onLoad: () => void;
  readonly #images = new Map<string, { url: string; image: HTMLImageElement }>();

  constructor(onLoad: () => void) {
    this.#onLoad = onLoad;
  }

  read(canvas: HTMLCanvasElement): void {
    const style = getComputedStyle(canvas);
    for (const [kind, name] of Object.entries(PICTURE_NAMES)) {
      const [, , escaped] =
        /^\s*url\(\s*(["']?)(.+?)\1\s*\)\s*$/is.exec(style.getPropertyValue(`--_image-${name}`)) ?? [];
      const url = escaped?.replace(/\\(.)/g, '$1');
      if (!url) this.#images.delete(kind);
      else if (url !== this.#images.get(kind)?.url) {
        const image = Object.assign(canvas.ownerDocument.createElement('img'), { onload: this.#onLoad, src: url });
        this.#images.set(kind, { url, image });
      }
    }
  }

  /** Gives a canvas of the page, because not every browser lets an offscreen one take a picture from another origin. */
  draw(kind: CellKind, size: number): CanvasRenderingContext2D | null {
    const image = this.#images.get(kind)?.image;
    if (!image?.complete || !image.naturalWidth) return null;
    const context = Object.assign(document.createElement('canvas'), { width: size, height: size }).getContext('2d')!;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, size, size);
    return context;
  }
}

provide('pictures', Pictures);
