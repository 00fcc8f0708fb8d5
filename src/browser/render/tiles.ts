import type { CellKind } from '../../core/engine/board.js';
import { colorOf, type Palette } from './palette.js';
import type { Pictures } from './pictures.js';

export type Sprite = CellKind | `${CellKind} ghost`;

export interface TileStyle {
  readonly patterns: boolean;
  /** Square corners and a pixel highlight. */
  readonly retro: boolean;
  /** They replace the theme's, but not those that the page has set. */
  readonly colors?: Partial<Palette>;
}

/** Strokes in a box of 10 by 10. The pairs that colour-blind players confuse, T and J, O and S, differ most. */
const PATTERNS: Partial<Record<CellKind, string>> = {
  I: 'M2.5 5h5',
  O: 'M3 3h4v4H3z',
  T: 'M2.5 5h5M5 2.5v5',
  S: 'M3 7l4-4',
  Z: 'M3 3l4 4',
  J: 'M4.5 4.5h1v1h-1z',
  L: 'M5 2.5v5',
  R: 'M3 3l4 4M3 7l4-4',
};

type Context = CanvasRenderingContext2D;
type Corner = { left: number; top: number };

/** The columns of the sheet. A sprite has a fixed place, since its antialiasing can differ a little from place to place. */
const KINDS = 'IOTSZJLBRX';

/** The tiles of one size and look. Each is drawn once, on a sheet whose second row has the ghosts, and then copied. All lengths are whole device pixels. */
export class TileSet {
  readonly size: number;
  /** The margin on each side of a tile. */
  readonly inset: number;

  readonly #palette: Palette;
  readonly #pictures?: Pictures;
  readonly #style: TileStyle;
  readonly #sheet: Context;
  /** The top left corner of each sprite that has been drawn on the sheet. */
  readonly #corners = new Map<Sprite, Corner>();

  constructor(size: number, palette: Palette, pictures: Pictures | undefined, style: TileStyle) {
    this.size = size;
    this.inset = size < 10 ? 0 : Math.max(1, Math.round(size / 32));
    this.#palette = palette;
    this.#pictures = pictures;
    this.#style = style;
    const canvas = Object.assign(document.createElement('canvas'), { width: KINDS.length * size, height: 2 * size });
    this.#sheet = canvas.getContext('2d')!;
  }

  draw(context: Context, sprite: Sprite, x: number, y: number, height: number = this.size): void {
    const { size } = this;
    const { left, top } = this.#corners.get(sprite) ?? this.#addSprite(sprite);
    context.drawImage(this.#sheet.canvas, left, top, size, size, x, y, size, height);
  }

  #addSprite(sprite: Sprite): Corner {
    const context = this.#sheet;
    const kind = sprite[0] as CellKind;
    const isGhost = sprite !== kind;
    const corner = { left: KINDS.indexOf(kind) * this.size, top: isGhost ? this.size : 0 };
    const picture = this.#pictures?.imageOf(kind);
    this.#corners.set(sprite, corner);
    context.save();
    context.translate(corner.left, corner.top);
    context.beginPath();
    context.fillStyle = context.strokeStyle = colorOf(this.#palette, kind);
    if (isGhost) this.#paintGhost(context);
    else if (picture) this.#paintPicture(context, kind, picture);
    else if (kind === 'B') this.#paintBomb(context);
    else this.#paintBlock(context, kind);
    context.restore();
    return corner;
  }

  #paintPicture(context: Context, kind: CellKind, picture: HTMLImageElement): void {
    context.imageSmoothingQuality = 'high';
    context.drawImage(picture, 0, 0, this.size, this.size);
    if (this.#style.patterns) this.#cutPattern(context, kind);
  }

  #outline(context: Context, inset: number): void {
    const side = this.size - 2 * inset;
    context.roundRect(inset, inset, side, side, this.#style.retro ? 0 : this.size / 9);
  }

  #paintGhost(context: Context): void {
    context.lineWidth = Math.max(1, Math.round(this.size / 16));
    this.#outline(context, this.inset + context.lineWidth / 2);
    context.stroke();
    context.globalAlpha = 0.12;
    context.fill();
  }

  #paintBlock(context: Context, kind: CellKind): void {
    const { size, inset } = this;
    const { retro, patterns } = this.#style;
    const edge = Math.max(1, Math.round(size / (retro ? 8 : 13)));
    const rim = inset + edge;
    this.#outline(context, inset);
    context.fill();
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = retro ? '#fff6' : '#ffffff47';
    context.fill(new Path2D(`M0 0H${size}l-${rim} ${rim}H${rim}V${size - rim}L0 ${size}z`));
    context.fillStyle = retro ? '#0007' : '#00000047';
    context.fill(new Path2D(`M${size} ${size}H0l${rim} -${rim}H${size - rim}V${rim}L${size} 0z`));
    if (patterns) this.#cutPattern(context, kind);
    else if (retro) {
      context.fillStyle = '#fffd';
      context.fillRect(rim, rim, 2 * edge, edge);
      context.fillRect(rim, rim + edge, edge, edge);
    }
  }

  /** Cut out, not drawn: any ink would vanish on a piece of its own colour. */
  #cutPattern(context: Context, kind: CellKind): void {
    context.scale(this.size / 10, this.size / 10);
    context.globalCompositeOperation = 'destination-out';
    context.lineWidth = 1.2;
    context.stroke(new Path2D(PATTERNS[kind]));
  }

  #paintBomb(context: Context): void {
    context.scale(this.size / 10, this.size / 10);
    context.arc(4.4, 5.8, 3.7, 0, 2 * Math.PI);
    context.fill();
    context.stroke(new Path2D('M6 4l2-2'));
    context.fillStyle = this.#palette.Z;
    context.fill(new Path2D('M8.2 0L10 1.8 8.2 3.6 6.4 1.8z'));
  }
}
