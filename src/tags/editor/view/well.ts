import { make, setAttributes } from '../../../browser/dom.js';
import type { Cell } from '../../../core/engine/piece.js';
import { isChord } from '../../../ui/plain/keys.js';
import { makeSvg, setText } from '../../../ui/plain/nodes.js';
import { MARGIN, UNIT } from '../../diagram/picture/layers.js';
import { MAX_GAME_ROWS } from '../../diagram/picture/rows.js';
import {
  applyBrush,
  brushFrom,
  cellsBetween,
  pieceUnder,
  placesPieces,
  type Brush,
  type Size,
} from '../model/brush.js';
import { heightOf, PIECES, type Page } from '../model/draft.js';
import { cellAt, EMPTY, isSameCell } from '../model/grid.js';
import { hasRoomFor, kindAt } from '../model/page-edits.js';
import type { Context, Section } from './context.js';
import { type Notice } from './controls.js';
import { letterOf } from './keys.js';
import type { Palette } from './palette.js';
import { describe, diagramPageOf, paintPage } from './picture.js';

/** Enough for most diagrams, and low enough for a phone to show the palette too. */
const USUAL_ROWS = 10;
const STEPS: Partial<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};
/** A carousel or a block editor around the tag would take these for a drag of its own. */
const DRAG_EVENTS = ['pointerdown', 'mousedown', 'touchstart', 'touchmove', 'touchend'];

/** One drag. It is also the group under which its edits are undone together. */
interface Stroke {
  readonly pointerId: number;
  readonly brush: Brush;
  /** A whole piece follows the pointer, so each move starts again from this. */
  readonly start: Page;
}

const clamp = (value: number, size: number): number => Math.max(0, Math.min(value, size - 1));

/** The board, with its pointer, its keys and its cursor. */
export class Well implements Section {
  readonly element: HTMLElement;
  /** How many rows are shown. It grows to hold any page, and shrinks only when the author sets it. */
  rows = USUAL_ROWS;
  readonly #context: Context;
  readonly #palette: Palette;
  readonly #notice: Notice;
  readonly #picture = makeSvg('svg', { 'aria-hidden': true });
  readonly #outline = makeSvg('g', {});
  readonly #surface: HTMLElement;
  readonly #twin = make('p', { class: 'spoken', id: 'twin' });
  readonly #speech = make('p', { class: 'spoken', role: 'status' });
  #cursor: Cell = [0, 0];
  /** Where a mouse is, while no key has been pressed since it moved. */
  #hover: Cell | null = null;
  #stroke: Stroke | null = null;

  constructor(context: Context, palette: Palette, notice: Notice) {
    this.#context = context;
    this.#palette = palette;
    this.#notice = notice;
    // The first path is a backing, which sets the outline off from a cell of any colour.
    this.#outline.append(makeSvg('path', { class: 'ink-backing' }), makeSvg('path', {}));
    const names = { 'data-label': 'well', 'aria-describedby': 'keys twin' };
    const well = make(
      'div',
      { class: 'well', part: 'well', role: 'application', tabindex: 0, ...names },
      this.#picture,
    );
    this.#surface = well;
    this.element = make('div', {}, well, this.#twin, this.#speech);
    well.addEventListener('pointerdown', (event) => this.#onPointerDown(event));
    well.addEventListener('pointermove', (event) => this.#onPointerMove(event));
    well.addEventListener('pointerleave', () => this.#hoverOver(null));
    for (const name of ['pointerup', 'pointercancel'] as const) {
      well.addEventListener(name, ({ pointerId }) => pointerId === this.#stroke?.pointerId && (this.#stroke = null));
    }
    for (const name of DRAG_EVENTS) well.addEventListener(name, (event) => event.stopPropagation(), { passive: true });
    // A block of WordPress can be dragged, which would end the stroke.
    well.addEventListener('mousedown', (event) => event.preventDefault());
    well.addEventListener('keydown', (event) => this.#onKey(event));
    well.addEventListener('focus', () => this.#speakCursor());
  }

  focus(options?: FocusOptions): void {
    this.#surface.focus(options);
  }

  speak(text: string): void {
    setText(this.#speech, text);
  }

  #speakCursor(): void {
    const { editor, words } = this.#context;
    const [x, y] = this.#cursor;
    const [kind, mark] = [kindAt(editor.page, this.#cursor), cellAt(editor.page.marks, this.#cursor)];
    const names = [kind === EMPTY ? words.get('empty') : this.#palette.nameOf(kind, false)];
    if (mark !== EMPTY) names.push(this.#palette.nameOf(mark, true));
    this.speak(words.get('cursor', { column: x + 1, row: y + 1, cell: names.join(', ') }));
  }

  render(): void {
    const { editor, words } = this.#context;
    this.rows = editor.draft.pages.reduce((most, page) => Math.max(most, heightOf(page)), this.rows);
    const size = this.#size;
    this.#cursor = [clamp(this.#cursor[0], size.columns), clamp(this.#cursor[1], size.rows)];
    const shown = diagramPageOf(editor.page, size, editor.draft.classicColors);
    paintPage(this.#picture, shown);
    this.#picture.append(this.#outline);
    this.#surface.style.setProperty('--_shape', String(size.columns / size.rows));
    this.#drawOutline();
    setText(this.#twin, describe(shown, words.locale));
  }

  get #size(): Size {
    return { columns: this.#context.editor.draft.columns, rows: this.rows };
  }

  /** Shows the cells that a click or Space would paint. */
  #drawOutline(): void {
    const size = this.#size;
    const cell = this.#hover ?? this.#cursor;
    const cells = pieceUnder(this.#palette.brush, cell, size)?.cells ?? [cell];
    const squares = cells.map(([x, y]) => `M${MARGIN + x * UNIT} ${MARGIN + (size.rows - 1 - y) * UNIT}h16v16h-16z`);
    for (const path of this.#outline.children) path.setAttribute('d', squares.join(''));
    setAttributes(this.#outline, { class: this.#hover ? 'cursor hover' : 'cursor' });
  }

  #hoverOver(cell: Cell | null): void {
    this.#hover = cell;
    this.#drawOutline();
  }

  /** It may lie outside the well. Cells are square, so the width gives their size under any scale. */
  #cellUnder({ clientX, clientY }: PointerEvent): Cell {
    const { left, top, width } = this.#picture.getBoundingClientRect();
    const { columns, rows } = this.#size;
    const scale = (columns * UNIT + 2 * MARGIN) / width;
    const [x, down] = [clientX - left, clientY - top].map((offset) => Math.floor((offset * scale - MARGIN) / UNIT));
    return [clamp(x, columns), clamp(rows - 1 - down, rows)];
  }

  #onPointerDown(event: PointerEvent): void {
    if (event.button || !event.isPrimary) return;
    const { page } = this.#context.editor;
    const cell = this.#cellUnder(event);
    this.focus({ preventScroll: true });
    this.#surface.setPointerCapture(event.pointerId);
    this.#stroke = { pointerId: event.pointerId, brush: brushFrom(this.#palette.brush, page, cell), start: page };
    this.#cursor = this.#hover = cell;
    this.#apply(this.#stroke.brush, [cell], this.#stroke);
  }

  #onPointerMove(event: PointerEvent): void {
    const stroke = this.#stroke;
    const cell = this.#cellUnder(event);
    this.#hoverOver(cell);
    if (stroke?.pointerId !== event.pointerId) return;
    event.stopPropagation();
    if (isSameCell(cell, this.#cursor)) return;
    const cells = cellsBetween(this.#cursor, cell);
    this.#cursor = cell;
    const piece = pieceUnder(stroke.brush, cell, this.#size);
    // On its way, a piece in play waits at the last place that had room.
    if (piece && stroke.brush.tool === 'inPlay' && !hasRoomFor(stroke.start, piece)) return;
    this.#apply(stroke.brush, cells, stroke);
  }

  #apply(brush: Brush, cells: readonly Cell[], stroke?: Stroke): void {
    const { editor } = this.#context;
    const page = stroke && placesPieces(brush) ? stroke.start : editor.page;
    this.#notice.attempt(() => editor.editPage(applyBrush(brush, page, cells, this.#size), stroke));
  }

  #onKey(event: KeyboardEvent): void {
    if (isChord(event) || !this.#actOnKey(event)) return;
    event.preventDefault();
    this.#hover = null;
    this.#context.render();
    this.#speakCursor();
  }

  /** Gives whether the key is one of the well's. */
  #actOnKey(event: KeyboardEvent): boolean {
    const step = STEPS[event.key];
    const letter = letterOf(event);
    const { brush } = this.#palette;
    const { history, page } = this.#context.editor;
    const here = [this.#cursor];
    if (step) this.#move(step, event.shiftKey);
    else if (event.key === 'PageUp' || event.key === 'PageDown')
      history.turnTo(history.page + (event.key === 'PageUp' ? -1 : 1));
    else if (event.key === ' ' || event.key === 'Enter') this.#apply(brushFrom(brush, page, this.#cursor), here);
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      const takesMark = brush.tool === 'marks' || kindAt(page, this.#cursor) === EMPTY;
      this.#apply({ ...brush, tool: takesMark ? 'marks' : 'cells', kind: EMPTY }, here);
    } else if (/^[\d*]$/.test(event.key)) this.#apply({ ...brush, tool: 'marks', kind: event.key }, here);
    else if (letter === 'R') this.#palette.rotate();
    else if (letter && `${PIECES}X`.includes(letter)) {
      const kind = brush.tool === 'marks' ? letter.replace('X', 'x') : letter;
      this.#palette.pick(kind);
      this.#apply({ ...brush, kind }, here);
    } else return false;
    return true;
  }

  /** With Shift, the cursor paints as it goes. Above the top row, the well grows. */
  #move([dx, dy]: Cell, paints: boolean): void {
    const from = this.#cursor;
    const { brush } = this.#palette;
    this.#cursor = [clamp(from[0] + dx, this.#size.columns), clamp(from[1] + dy, Math.max(MAX_GAME_ROWS, this.rows))];
    this.rows = Math.max(this.rows, this.#cursor[1] + 1);
    if (paints && !placesPieces(brush)) this.#apply(brush, [from, ...cellsBetween(from, this.#cursor)]);
  }
}
