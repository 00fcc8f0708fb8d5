import { make, setAttributes } from '../../../browser/dom.js';
import { makeButton, makeIcon, makeSvg } from '../../../ui/plain/nodes.js';
import { applyBrush, TOOLS, type Brush, type Tool } from '../model/brush.js';
import { EMPTY_PAGE, PIECES } from '../model/draft.js';
import { EMPTY } from '../model/grid.js';
import { pieceAround } from '../model/page-edits.js';
import type { Context, Section } from './context.js';
import { makeNamedButton } from './controls.js';
import { ICONS } from './icons.js';
import { paintSample } from './picture.js';

/** The one button for the digits counts up each time that it is pressed. */
const DIGIT = '#';
const KINDS: Record<Tool, string> = {
  cells: `${PIECES}X${EMPTY}`,
  pieces: PIECES + EMPTY,
  inPlay: PIECES + EMPTY,
  marks: `${PIECES}x*${DIGIT}${EMPTY}`,
};
const NAMES = { X: 'grey', x: 'cross', '*': 'ring', [EMPTY]: 'erase' } as const;

/** The tools, and what each can paint with. */
export class Palette implements Section {
  readonly element: HTMLElement;
  #brush: Brush = { tool: 'cells', kind: 'X', turns: 0 };
  #digit = 1;
  /** What the samples show. They stay as they are while the author paints. */
  #drawn = '';
  readonly #context: Context;
  readonly #tools = TOOLS.map((tool) => makeNamedButton(tool, () => this.#pickTool(tool)));
  readonly #swatches = new Map<string, HTMLElement>();
  readonly #rotate = makeNamedButton('rotate', () => this.rotate(), ICONS.rotate);

  constructor(context: Context) {
    this.#context = context;
    for (const kind of `${PIECES}Xx*${DIGIT}${EMPTY}`) {
      this.#swatches.set(
        kind,
        makeButton(() => this.#pickSwatch(kind), { class: 'swatch', translate: 'no' }),
      );
    }
    const tools = make('div', { class: 'tools', role: 'group', 'data-label': 'tool' }, ...this.#tools);
    const swatches = [...this.#swatches.values(), this.#rotate];
    const palette = make('div', { class: 'swatches', role: 'group', 'data-label': 'palette' }, ...swatches);
    this.element = make('div', { class: 'palette' }, tools, palette);
  }

  get brush(): Brush {
    return this.#brush;
  }

  /** Takes up a kind, if the present tool has it. */
  pick(kind: string): void {
    if (KINDS[this.#brush.tool].includes(kind)) this.#change({ kind });
  }

  rotate(): void {
    this.#change({ turns: (this.#brush.turns + 1) % 4 });
  }

  render(): void {
    const { tool, kind: picked, turns } = this.#brush;
    const needsSamples =
      this.#drawn !== (this.#drawn = `${tool} ${turns} ${this.#digit} ${this.#context.editor.draft.classicColors}`);
    this.#tools.forEach((button, at) => setAttributes(button, { 'aria-pressed': TOOLS[at] === tool }));
    this.#rotate.hidden = tool === 'cells' || tool === 'marks';
    for (const [swatch, button] of this.#swatches) {
      const kind = swatch === DIGIT ? String(this.#digit) : swatch;
      const name = this.nameOf(kind, tool === 'marks');
      button.hidden = !KINDS[tool].includes(swatch);
      setAttributes(button, { 'aria-pressed': kind === picked, 'aria-label': name, title: name });
      if (needsSamples && !button.hidden) button.replaceChildren(...this.#sampleOf(kind));
    }
  }

  nameOf(kind: string, isMark: boolean): string {
    const { words } = this.#context;
    if (kind in NAMES) return words.get(NAMES[kind as keyof typeof NAMES]);
    if (/\d/.test(kind)) return `${words.get('number')} ${kind}`;
    return isMark ? words.get('ghost', { piece: kind }) : kind;
  }

  /** What the kind paints, with its key. */
  #sampleOf(kind: string): (Node | string)[] {
    if (kind === EMPTY) return [makeIcon(ICONS.erase)];
    const { tool, turns } = this.#brush;
    const { classicColors } = this.#context.editor.draft;
    const picture = makeSvg('svg', { 'aria-hidden': true });
    if (tool === 'cells' || tool === 'marks') {
      const size = { columns: 1, rows: 1 };
      paintSample(picture, applyBrush({ tool, kind, turns }, EMPTY_PAGE, [[0, 0]], size), size, classicColors);
    } else {
      const piece = pieceAround(kind, turns, [0, 0], 4, 4);
      const left = Math.min(...piece.cells.map(([x]) => x));
      const bottom = Math.min(...piece.cells.map(([, y]) => y));
      const cells = piece.cells.map(([x, y]) => [x - left, y - bottom] as const);
      const [columns, rows] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
      const page = applyBrush({ tool: 'cells', kind, turns }, EMPTY_PAGE, cells, { columns, rows });
      paintSample(picture, page, { columns, rows }, classicColors);
    }
    return /[A-Z]/.test(kind) ? [picture, make('small', {}, kind)] : [picture];
  }

  #pickTool(tool: Tool): void {
    const { kind } = this.#brush;
    const usual = { cells: 'X', pieces: 'T', inPlay: 'T', marks: 'x' }[tool];
    this.#change({ tool, kind: PIECES.includes(kind) ? kind : usual });
  }

  #pickSwatch(swatch: string): void {
    if (swatch !== DIGIT) return this.#change({ kind: swatch });
    if (this.#brush.kind === String(this.#digit)) this.#digit = (this.#digit + 1) % 10;
    this.#change({ kind: String(this.#digit) });
  }

  #change(change: Partial<Brush>): void {
    this.#brush = { ...this.#brush, ...change };
    this.#context.render();
  }
}
