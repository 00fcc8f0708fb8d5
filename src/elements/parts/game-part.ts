import type { GameStore } from '../../store/game-store.js';
import { ancestryOf, stores } from '../ancestry.js';
import { PortableElement } from '../portable-element.js';

/**
 * An element that shows something of the `<tetris-game>` around it. Outside one, it stays empty.
 *
 * Templates bind their texts to `textContent`. A browser that translates the page swaps the text nodes for its own, and
 * Lit would go on writing to the ones that have gone.
 */
export abstract class GamePart extends PortableElement {
  protected store!: GameStore;
  protected gameElement!: HTMLElement;

  #isInGame = false;
  #attachedTo?: AbortSignal;

  override connectedCallback(): void {
    super.connectedCallback();
    const game = ancestryOf(this).find((element) => stores.has(element));
    this.#isInGame = !!game;
    if (!game) return;
    this.gameElement = game as HTMLElement;
    this.store = stores.get(game)!;
    const update = (): void => this.requestUpdate();
    if (this.selectPlay) this.store.onPlay(this.selectPlay.bind(this), update, this.signal);
    else this.store.onScene(update, this.signal);
  }

  /** The values in the template that play changes. A move that changes none of them costs no update. */
  protected selectPlay?(): readonly unknown[];

  /** Runs once for each time that it is connected, when its template is there. */
  protected attach?(): void;

  protected override shouldUpdate(): boolean {
    return this.#isInGame;
  }

  protected override updated(): void {
    if (this.#attachedTo === this.signal || this.signal.aborted) return;
    this.#attachedTo = this.signal;
    this.attach?.();
  }
}
