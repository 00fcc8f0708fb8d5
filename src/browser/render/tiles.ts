import type { CellKind } from '../../core/engine/board.js';
import { colorOf, type Palette } from './palette.js';
import type { Pictures } from './pictures.js';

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

/** Room for the tile and the ghost of each of the ten kinds of cell. */
const SPRITES = 20;

/** The tiles of one size and look. Each is drawn once, in a row on one canvas, and then copied. All lengths are whole device pixels. */
export class TileSet {
  readonly size: number;
  /** The margin on each side of a tile. */
  readonly inset: number;

  readonly #palette: Palette;
  readonly #pictures?: Pictures;
  readonly #style: TileStyle;
  readonly #sheet: Context;
  /** The left edge of each sprite that has been drawn on the sheet. */
  readonly #lefts = new Map<string, number>();

  constructor(size: number, palette: Palette, pictures: Pictures | undefined, style: TileStyle) {
    this.size = size;
    this.inset = size < 10 ? 0 : Math.max(1, Math.round(size / 32));
    this.#palette = palette;
    this.#pictures = pictures;
    this.#style = style;
    const canvas = Object.assign(document.createElement('canvas'), { width: SPRITES * size, height: size });
    this.#sheet = canvas.getContext('2d')!;
  }

  draw(context: Context, kind: CellKind, x: number, y: number, height: number = this.size, isGhost?: boolean): void {
    const { size } = this;
    const key = isGhost ? `${kind} ghost` : kind;
    const left = this.#lefts.get(key) ?? this.#addSprite(key, kind, isGhost);
    context.drawImage(this.#sheet.canvas, left, 0, size, size, x, y, size, height);
  }

  /** Returns its left edge. */
  #addSprite(key: string, kind: CellKind, isGhost?: boolean): number {
    const context = this.#sheet;
    const left = this.#lefts.size * this.size;
    const picture = this.#pictures?.imageOf(kind);
    this.#lefts.set(key, left);
    context.save();
    context.translate(left, 0);
    context.beginPath();
    context.fillStyle = context.strokeStyle = colorOf(this.#palette, kind);
    if (isGhost) this.#paintGhost(context);
    else if (picture) this.#paintPicture(context, kind, picture);
    else if (kind === 'B') this.#paintBomb(context);
    else this.#paintBlock(context, kind);
    context.restore();
    return left;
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
