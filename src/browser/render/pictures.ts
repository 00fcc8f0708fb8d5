// The page's pictures for cells. This loads only for a page that has some.
import type { CellKind } from '../../core/engine/board.js';
import { provide } from '../loading/registry.js';
import { PICTURE_NAMES } from './palette.js';

/** Loads the pictures that the canvas's style names. A cell keeps its colour while its picture loads, or if that fails. */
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

  imageOf(kind: CellKind): HTMLImageElement | null {
    const image = this.#images.get(kind)?.image;
    return image?.complete && image.naturalWidth ? image : null;
  }
}

provide('pictures', Pictures);
