// Every page with a game defines this tag too, so the element is only its properties. The view does the work.
import { importChunk } from '../../browser/loading/import-chunk.js';
import type { DiagramMessages } from './picture/texts.js';
import type { DiagramView } from './view/diagram-view.js';
import { DEFAULTS, readSetting, type Settings } from './settings.js';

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

/** What an entry has to offer. One that defines the game needs no `loadGame`, and may leave the view to be fetched. */
export const supplies: { View?: typeof DiagramView; loadGame?: () => Promise<unknown> } = {};

const NAMES = Object.keys(DEFAULTS) as (keyof Settings)[];
// A server has no elements.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/**
 * A picture of a board, or of a fumen's pages, for an article.
 *
 * @tag tetris-diagram
 * @fires {CustomEvent<{ page: number }>} page-change - Another page of the same diagram is shown. The detail is `{ page }`.
 * @fires {CustomEvent<{ message: string }>} diagram-error - The diagram cannot be read, or code that it needs did not load. The detail is `{ message }`.
 * @csspart picture - The SVG.
 * @csspart button - Each button.
 * @csspart comment - The page's comment.
 * @csspart game - The game that "Play from here" opens.
 */
export class TetrisDiagram extends Base {
  static readonly observedAttributes: readonly string[] = [...NAMES, 'lang'];

  /**
   * Board text, wiki markup, or a fumen string or link. Full rows stay. Without it, the tag's own text is read.
   * @attr board
   */
  declare board: string | null;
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

  readonly #settings: Settings = { ...DEFAULTS };
  #view?: DiagramView;
  #fetching?: Promise<void>;

  static {
    for (const name of NAMES) {
      Object.defineProperty(this.prototype, name, {
        get(this: TetrisDiagram) {
          return (name === 'page' && this.#view?.page) || this.#settings[name];
        },
        set(this: TetrisDiagram, value: unknown) {
          this.#set(name, value);
        },
      });
    }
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
    // Properties that were set before the tag was defined hide the accessors.
    for (const name of NAMES.filter((own) => Object.hasOwn(this, own))) {
      const value = this[name];
      delete this[name];
      this.#set(name, value);
    }
    this.#update();
  }

  disconnectedCallback(): void {
    this.#view?.disconnect();
  }

  adoptedCallback(): void {
    // Firefox can reset the prototype of an element that changes documents.
    if (!('pages' in this)) Object.setPrototypeOf(this, TetrisDiagram.prototype);
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    this.#set(name as keyof Settings, value);
  }

  #set(name: keyof Settings, value: unknown): void {
    if (name in DEFAULTS) Object.assign(this.#settings, { [name]: readSetting(name, value) });
    if (name === 'page') this.#view?.forgetTurns();
    if (this.isConnected) this.#update();
  }

  async #update(): Promise<void> {
    if (!supplies.View) await (this.#fetching ??= this.#fetchView());
    if (supplies.View) await (this.#view ??= new supplies.View(this, this.#settings, supplies.loadGame)).update();
  }

  /** If it fails, the tag's own text stays in view, and the next change tries again. */
  async #fetchView(): Promise<void> {
    try {
      supplies.View = (await importChunk(() => import('./view/diagram-view.js'))).DiagramView;
    } catch {
      const detail = { message: 'Could not load the diagram.' };
      this.dispatchEvent(new CustomEvent('diagram-error', { detail, bubbles: true, composed: true }));
    }
    this.#fetching = undefined;
  }
}
