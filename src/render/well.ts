import { HEIGHT, WIDTH } from '../engine/board.js';
import { cellsOf, dropped, type Placement } from '../engine/movement.js';
import type { Lock } from '../engine/scorer.js';
import type { TimedGame } from '../engine/timed-game.js';
import type { Effects } from './effects.js';
import { colorOf, type Palette } from './palette.js';
import type { Surface } from './surface.js';
import type { TileSet, TileStyle } from './tiles.js';

/** The rows at the top that are tinted when the stack reaches them. */
const DANGER_ROWS = 4;

export interface WellScene {
  readonly game: TimedGame;
  readonly effects: Effects;
  readonly tileStyle: TileStyle;
  readonly showsPieces: boolean;
  readonly showsGhost: boolean;
  /** The player asked for reduced motion. */
  readonly isStill: boolean;
}

export function paintWell(surface: Surface, scene: WellScene): void {
  const wall = scene.game.setup.rules.presentation.walls ? 1 : 0;
  const columns = WIDTH + 2 * wall;
  const rows = HEIGHT + wall;
  const [width, height] = surface.room;
  const size = Math.floor(Math.min(width / columns, height / rows));
  if (size < 1) return;
  const context = surface.begin(columns * size, rows * size);
  context.translate(wall * size, 0);
  new WellPainter(context, surface.tiles(size, scene.tileStyle), surface.palette).paint(scene);
}

class WellPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #tiles: TileSet;
  readonly #palette: Palette;
  readonly #size: number;

  constructor(context: CanvasRenderingContext2D, tiles: TileSet, palette: Palette) {
    this.#context = context;
    this.#tiles = tiles;
    this.#palette = palette;
    this.#size = tiles.size;
  }

  paint(scene: WellScene): void {
    const { game, effects } = scene;
    const { board, falling, scorer } = game;
    if (game.setup.rules.presentation.walls) this.#walls();
    else this.#grid();
    if (!scene.showsPieces) return;

    if (board.height > HEIGHT - DANGER_ROWS) this.#band(HEIGHT - 1, DANGER_ROWS, this.#palette.Z, 0.13);
    if (effects.shake !== null) this.#shake(effects.shake);
    if (effects.trail !== null) this.#trail(scorer.lastLock!, effects.trail);
    for (let y = 0; y < Math.min(HEIGHT, board.height); y++) this.#row(scene, y);
    if (game.pause?.step.effect === 'blast') {
      for (const y of game.pause.step.rows) this.#band(y, 1, this.#palette.L, 0.3);
    }
    if (effects.afterglow !== null) for (const y of scorer.lastLock!.rows) this.#line(y, 1 - effects.afterglow);
    if (falling && scene.showsGhost) this.#piece(dropped(board, falling.placement), 'drawGhost');
    if (falling) this.#piece(falling.placement, 'draw');
  }

  /** The canvas coordinate of a row's upper edge. */
  #top(y: number): number {
    return (HEIGHT - 1 - y) * this.#size;
  }

  #fill(color: string, alpha: number, ...rectangle: [number, number, number, number]): void {
    this.#context.fillStyle = color;
    this.#context.globalAlpha = alpha;
    this.#context.fillRect(...rectangle);
    this.#context.globalAlpha = 1;
  }

  #band(topRow: number, rows: number, color: string, alpha: number): void {
    this.#fill(color, alpha, 0, this.#top(topRow), WIDTH * this.#size, rows * this.#size);
  }

  #grid(): void {
    const size = this.#size;
    const thickness = Math.max(1, this.#tiles.inset);
    this.#context.fillStyle = this.#palette.grid;
    for (let x = 1; x < WIDTH; x++) this.#context.fillRect(x * size, 0, thickness, HEIGHT * size);
    for (let y = 1; y < HEIGHT; y++) this.#context.fillRect(0, y * size, WIDTH * size, thickness);
  }

  #walls(): void {
    for (let y = -1; y < HEIGHT; y++) {
      const step = y < 0 ? 1 : WIDTH + 1;
      for (let x = -1; x <= WIDTH; x += step) this.#tiles.draw(this.#context, 'X', x * this.#size, this.#top(y));
    }
  }

  #shake(progress: number): void {
    this.#context.translate(0, Math.round(Math.sin(progress * 3 * Math.PI) * (1 - progress) * this.#size * 0.2));
  }

  #trail({ placement, droppedRows }: Lock, progress: number): void {
    const length = droppedRows * this.#size * (1 - progress);
    const color = colorOf(this.#palette, placement.piece.type);
    const highestByColumn = new Map(cellsOf(placement).sort((a, b) => a[1] - b[1]));
    for (const [x, y] of highestByColumn) {
      this.#fill(color, 0.2 * (1 - progress), x * this.#size, this.#top(y) - length, this.#size, length);
    }
  }

  #row({ game: { board, pause }, effects, isStill }: WellScene, y: number): void {
    const effect = pause?.step.rows.includes(y) ? pause.step.effect : undefined;
    if (effect === 'white' && !isStill) return this.#band(y, 1, this.#palette.text, 1);
    const collapse = effect ? (effects.collapse ?? 0) : 0;
    const height = Math.round(this.#size * (1 - collapse) ** 2);
    const top = this.#top(y) + Math.round((this.#size - height) / 2);
    this.#context.globalAlpha = effect && isStill ? 0.4 : 1;
    for (let x = 0; x < WIDTH; x++) {
      const kind = board.kindAt(x, y);
      if (kind !== '.') this.#tiles.draw(this.#context, kind, x * this.#size, top, height);
    }
    this.#context.globalAlpha = 1;
    if (collapse) this.#line(y, Math.min(1, 2 * collapse));
  }

  #line(y: number, alpha: number): void {
    const thickness = Math.ceil(this.#size / 12);
    const top = this.#top(y) + Math.round((this.#size - thickness) / 2);
    this.#fill(this.#palette.text, alpha, 0, top, WIDTH * this.#size, thickness);
  }

  #piece(placement: Placement, method: 'draw' | 'drawGhost'): void {
    for (const [x, y] of cellsOf(placement)) {
      this.#tiles[method](this.#context, placement.piece.type, x * this.#size, this.#top(y));
    }
  }
}
