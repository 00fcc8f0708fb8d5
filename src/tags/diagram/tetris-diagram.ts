// The main scripts define this tag on every page. So this file has only its interface, and the view loads on demand.
import { codeUpFront, loadFeature } from '../../browser/loading/registry.js';
import { PageSettings } from '../../store/settings/setting-table.js';
import { defineAttributes } from '../../ui/attributes.js';
import { dispatch } from '../../ui/dispatch.js';
import { PlainElement } from '../../ui/plain/element.js';
import { setOrWarn } from '../../ui/plain/warnings.js';
import type { DiagramMessages } from './picture/texts.js';
import { DIAGRAM_SETTINGS } from './settings.js';
import type { DiagramView } from './view/diagram-view.js';

/** The events of `<tetris-diagram>`, by name. */
export interface TetrisDiagramEventMap {
  'page-change': CustomEvent<{ page: number }>;
  'diagram-error': CustomEvent<{ message: string }>;
}

declare global {
  interface HTMLElementTagNameMap {
    'tetris-diagram': TetrisDiagram;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends TetrisDiagramEventMap {}
}

type ViewCode = { DiagramView: typeof DiagramView };

/**
 * A picture of a board, or of a fumen's pages, for an article.
 *
 * @tag tetris-diagram
 * @fires {CustomEvent<{ page: number }>} page-change - Another page of the same diagram is shown. The detail is `{ page }`.
 * @fires {CustomEvent<{ message: string }>} diagram-error - The diagram cannot be read, or code that it needs did not load. The detail is `{ message }`.
 * @csspart picture - The SVG.
 * @csspart button - Each button.
 * @csspart comment - The page's comment.
 * @csspart caption - The caption.
 * @csspart game - The game that "Play from here" opens.
 */
export class TetrisDiagram extends PlainElement {
  /**
   * Board text, wiki markup, or a fumen string or link. Full rows stay. Without it, the tag's own text is read.
   * @attr board
   */
  declare board: string | null;
  /**
   * Rows like the board's, laid over it from the bottom up. `.` is nothing, a piece letter is a ghost cell, a digit is that digit, `x` is a cross and `*` a ring. `;` begins the next page's.
   * @attr marks
   */
  declare marks: string | null;
  /**
   * The letter of a piece to draw left of the board. Without it, a fumen's quiz gives one for each page.
   * @attr hold
   */
  declare hold: string | null;
  /**
   * The letters of the pieces to draw right of the board. Without it, a fumen's quiz gives them for each page.
   * @attr next
   */
  declare next: string | null;
  /**
   * Text below the picture.
   * @attr caption
   */
  declare caption: string | null;
  /**
   * The page shown, from 1. The property follows the reader.
   * @attr page
   * @default 1
   */
  declare page: number;
  /**
   * How many rows are shown, from 1 to 44. Without it, what the tallest page needs and one more, and at least 4.
   * @attr rows
   */
  declare rows: number | null;
  /**
   * Flips the picture, and swaps J with L and S with Z.
   * @attr mirror
   * @default false
   */
  declare mirror: boolean;
  /**
   * Offers "Play from here", which loads a `zen` game on this page's board with the following pieces.
   * @attr playable
   * @default false
   */
  declare playable: boolean;
  /**
   * The colours, as for the game.
   * @attr theme
   * @default 'dark'
   */
  declare theme: 'dark' | 'light' | 'auto' | 'retro' | 'contrast';
  /**
   * Replaces any of the diagram's texts. The attribute is JSON.
   * @attr messages
   */
  declare messages: Partial<DiagramMessages> | null;

  readonly #page = new PageSettings(DIAGRAM_SETTINGS);
  #view?: DiagramView;
  #loading?: Promise<ViewCode | undefined>;

  static {
    defineAttributes(this, DIAGRAM_SETTINGS, {
      get: (diagram, name) => (name === 'page' && diagram.#view?.page) || diagram.#page.values[name],
      set: (diagram, name, value) => diagram.#set(name, value),
    });
  }

  /** How many pages there are: 0 until they have loaded, and if they cannot be read. */
  get pages(): number {
    return this.#view?.pages.length ?? 0;
  }

  /** Resolves when the diagram as it is now set has been drawn, or has failed. It never rejects. */
  get loaded(): Promise<void> {
    return this.#update();
  }

  connectedCallback(): void {
    this.#update();
  }

  disconnectedCallback(): void {
    this.#view?.disconnect();
  }

  #set(name: string, value: unknown): void {
    setOrWarn('tetris-diagram', this.#page, name, value);
    if (name === 'page') this.#view?.forgetTurns();
    if (this.isConnected) this.#update();
  }

  async #update(): Promise<void> {
    const code = codeUpFront<ViewCode>('diagram') ?? (await (this.#loading ??= this.#load()));
    if (code) await (this.#view ??= new code.DiagramView(this, this.#page.values)).update();
  }

  /** If it fails, the tag's own text stays in view, and the next change tries again. */
  async #load(): Promise<ViewCode | undefined> {
    try {
      return await loadFeature<ViewCode>('diagram', () => import('./view/diagram-view.js'));
    } catch {
      this.#loading = undefined;
      dispatch(this, 'diagram-error', { message: 'Could not load the diagram.' });
    }
  }
}
