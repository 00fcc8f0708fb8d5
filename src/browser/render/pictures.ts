import type { CellKind } from '../../core/engine/board.js';

/** For each kind of cell that can have a picture, the end of its `--tetris-image-*`. */
export const PICTURE_NAMES = { I: 'i', O: 'o', T: 't', S: 's', Z: 'z', J: 'j', L: 'l', X: 'garbage' } as const;

/** The page's pictures for cells. One that is loading, or that fails, is simply not there. */
export class Pictures {
  readonly #onLoad: () => void;
  #images = new Map<string, { url: string; image: HTMLImageElement }>();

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

  of(kind: CellKind): HTMLImageElement | null {
    const image = this.#images.get(kind)?.image;
    return image?.complete && image.naturalWidth ? image : null;
  }
}
