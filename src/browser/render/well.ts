import type { CellKind } from '../../core/engine/board.js';
import { cellsOf, dropped, type Placement } from '../../core/engine/movement.js';
import type { Cell } from '../../core/engine/piece.js';
import type { Lock } from '../../core/engine/scorer.js';
import type { TimedGame } from '../../core/engine/timed-game.js';
import type { Effects } from './effects.js';
import { colorOf, type Palette } from './palette.js';
import type { Surface } from './surface.js';
import type { TileSet, TileStyle } from './tiles.js';

/** When the stack is taller than this share of the well, the rows above are tinted. */
const SAFE_SHARE = 0.8;

/** An empty cell that is picked out: as a part of the shape to build, or by a hint. */
export interface Mark {
  readonly cell: Cell;
  readonly kind: CellKind;
  readonly isHint?: boolean;
}

interface WellScene {
  readonly marks: readonly Mark[];
  readonly game: TimedGame;
  readonly effects: Effects;
  readonly tileStyle: TileStyle;
  readonly showsPieces: boolean;
  readonly showsFalling: boolean;
  readonly showsGhost: boolean;
  /** The player asked for reduced motion. */
  readonly isStill: boolean;
}

/** Values that change whenever the locked cells or the waiting garbage do. */
export function selectStack(game: TimedGame): unknown[] {
  return [game.scorer.pieces, game.board.height, game.clearing?.step, game.garbage.incoming];
}

/** Paints everything. Gives the painter, which can then move the piece for as long as nothing else changes. */
export function paintWell(surface: Surface, scene: WellScene): WellPainter | null {
  const wall = scene.game.rules.presentation.walls ? 1 : 0;
  const columns = scene.game.board.columns + 2 * wall;
  const rows = scene.game.board.rows + wall;
  const [width, height] = surface.room;
  const size = Math.floor(Math.min(width / columns, height / rows));
  if (size < 1) return null;
  const context = surface.begin(columns * size, rows * size);
  context.translate(wall * size, 0);
  const painter = new WellPainter(context, surface.tiles(size, scene.tileStyle), surface.palette, scene);
  painter.paint();
  return painter;
}

export class WellPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #tiles: TileSet;
  readonly #palette: Palette;
  readonly #size: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #scene: WellScene;
  /** Where the piece and its ghost are drawn. */
  #pieceCells: Cell[] = [];

  constructor(context: CanvasRenderingContext2D, tiles: TileSet, palette: Palette, scene: WellScene) {
    this.#context = context;
    this.#tiles = tiles;
    this.#palette = palette;
    this.#size = tiles.size;
    this.#columns = scene.game.board.columns;
    this.#rows = scene.game.board.rows;
    this.#scene = scene;
  }

  paint(): void {
    const { game, effects, showsPieces } = this.#scene;
    const { board, scorer } = game;
    if (game.rules.presentation.walls) this.#walls();
    this.#backdrop(0, this.#rows - 1, this.#columns, this.#rows);
    if (!showsPieces) return;

    if (effects.shake !== null) this.#shake(effects.shake);
    for (const mark of this.#scene.marks) this.#mark(mark);
    if (effects.hasTrail) this.#trail(scorer.lastLock!);
    for (let y = 0; y < Math.min(this.#rows, board.height); y++) this.#row(y);
    if (game.clearing?.step.effect === 'blast') {
      for (const y of game.clearing.step.rows) this.#band(y, this.#palette.L, 0.3);
    }
    if (effects.afterglow !== null) for (const y of scorer.lastLock!.rows) this.#line(y, 1 - effects.afterglow);
    this.#pieceAndGhost();
  }

  /** Repaints only the cells that the piece and its ghost leave and enter. No effect may be under way. */
  movePiece(): void {
    for (const [x, y] of this.#pieceCells) {
      this.#context.clearRect(x * this.#size, this.#top(y), this.#size, this.#size);
      this.#backdrop(x, y, 1, 1);
      for (const mark of this.#scene.marks) if (mark.cell[0] === x && mark.cell[1] === y) this.#mark(mark);
    }
    this.#pieceAndGhost();
  }

  /** The canvas coordinate of a row's upper edge. */
  #top(y: number): number {
    return (this.#rows - 1 - y) * this.#size;
  }

  #fill(color: string, alpha: number, ...rectangle: [number, number, number, number]): void {
    this.#context.fillStyle = color;
    this.#context.globalAlpha = alpha;
    this.#context.fillRect(...rectangle);
    this.#context.globalAlpha = 1;
  }

  #band(y: number, color: string, alpha: number): void {
    this.#fill(color, alpha, 0, this.#top(y), this.#columns * this.#size, this.#size);
  }

  /** The grid and the danger tint, for a block of cells given by its top left one. */
  #backdrop(column: number, row: number, columns: number, rows: number): void {
    const { game, showsPieces } = this.#scene;
    const context = this.#context;
    const size = this.#size;
    const [left, top] = [column * size, this.#top(row)];
    if (!game.rules.presentation.walls) {
      const thickness = Math.max(1, this.#tiles.inset);
      context.fillStyle = this.#palette.grid;
      for (let x = column || 1; x < column + columns; x++) context.fillRect(x * size, top, thickness, rows * size);
      for (let y = Math.min(row, this.#rows - 2); y > row - rows; y--) {
        context.fillRect(left, this.#top(y), columns * size, thickness);
      }
    }
    const safeRows = Math.floor(this.#rows * SAFE_SHARE);
    const tintedRows = Math.min(rows, row + 1 - safeRows);
    if (showsPieces && game.board.height > safeRows && tintedRows > 0) {
      this.#fill(this.#palette.Z, 0.13, left, top, columns * size, tintedRows * size);
    }
  }

  #mark({ cell: [x, y], kind, isHint }: Mark): void {
    const { board } = this.#scene.game;
    if (board.isFilled(x, y)) return;
    const size = this.#size;
    const square = (color: string, alpha: number, inset: number): void =>
      this.#fill(color, alpha, x * size + inset, this.#top(y) + inset, size - 2 * inset, size - 2 * inset);
    square(colorOf(this.#palette, kind), kind === 'X' ? 0.5 : 0.3, this.#tiles.inset);
    if (isHint) square(this.#palette.text, 1, Math.floor(size * 0.4));
  }

  #walls(): void {
    for (let y = -1; y < this.#rows; y++) {
      const step = y < 0 ? 1 : this.#columns + 1;
      for (let x = -1; x <= this.#columns; x += step)
        this.#tiles.draw(this.#context, 'X', x * this.#size, this.#top(y));
    }
  }

  #shake(progress: number): void {
    this.#context.translate(0, Math.round(Math.sin(progress * 3 * Math.PI) * (1 - progress) * this.#size * 0.2));
  }

  #trail({ placement, droppedRows }: Lock): void {
    const length = droppedRows * this.#size;
    const color = colorOf(this.#palette, placement.piece.type);
    const highestByColumn = new Map(cellsOf(placement).sort((a, b) => a[1] - b[1]));
    for (const [x, y] of highestByColumn) {
      this.#fill(color, 0.12, x * this.#size, this.#top(y) - length, this.#size, length);
    }
  }

  #row(y: number): void {
    const { game, effects, isStill } = this.#scene;
    const { board, clearing } = game;
    const effect = clearing?.step.rows.includes(y) ? clearing.step.effect : undefined;
    if (effect === 'white' && !isStill) return this.#band(y, this.#palette.text, 1);
    const progress = effect ? (effects.collapse ?? 0) : 0;
    const collapse = effect === 'wipe' ? 0 : progress;
    /** How far from the middle the cells have gone. */
    const gap = effect === 'wipe' ? (progress * (this.#columns + 1)) / 2 : 0;
    const height = Math.round(this.#size * (1 - collapse) ** 2);
    const top = this.#top(y) + Math.round((this.#size - height) / 2);
    this.#context.globalAlpha = effect && isStill ? 0.4 : 1;
    for (let x = 0; x < this.#columns; x++) {
      const kind = board.kindAt(x, y);
      const isGone = Math.abs(x + 0.5 - this.#columns / 2) < gap;
      if (kind !== '.' && !isGone) this.#tiles.draw(this.#context, kind, x * this.#size, top, height);
    }
    this.#context.globalAlpha = 1;
    if (collapse) this.#line(y, Math.min(1, 2 * collapse));
  }

  #line(y: number, alpha: number): void {
    const thickness = Math.ceil(this.#size / 12);
    const top = this.#top(y) + Math.round((this.#size - thickness) / 2);
    this.#fill(this.#palette.text, alpha, 0, top, this.#columns * this.#size, thickness);
  }

  #pieceAndGhost(): void {
    const { game, showsFalling, showsGhost } = this.#scene;
    this.#pieceCells = [];
    if (!game.falling || !showsFalling) return;
    if (showsGhost) this.#piece(dropped(game.board, game.falling.placement), 'drawGhost');
    this.#piece(game.falling.placement, 'draw');
  }

  #piece(placement: Placement, method: 'draw' | 'drawGhost'): void {
    for (const [x, y] of cellsOf(placement)) {
      this.#pieceCells.push([x, y]);
      this.#tiles[method](this.#context, placement.piece.type, x * this.#size, this.#top(y));
    }
  }
}
