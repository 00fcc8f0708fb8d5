import type { RecordedGame } from '../../core/game/recorded-game.js';
import type { TileStyle } from '../../browser/render/tiles.js';
import { themeOf, tileStyleOf } from '../../store/effective-settings.js';
import { request } from '../../store/player-commands.js';
import type { Request } from '../../store/settings/key-bindings.js';
import type { Store } from '../../store/store.js';
import { ancestryOf, stores } from '../ancestry.js';
import { PortableElement } from '../portable-element.js';

/**
 * An element that shows something of the `<tetris-game>` around it. Outside one, it stays empty.
 *
 * Templates bind their texts to `textContent`. A browser that translates the page swaps the text nodes for its own, and
 * Lit would go on writing to the ones that have gone.
 */
export abstract class GamePart extends PortableElement {
  /** @internal The seat whose game it shows. Set it before the part is connected. */
  seat = 0;

  protected store!: Store;
  protected gameElement!: HTMLElement;

  #link: AbortController | null = null;
  #isAttachDue = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.relink();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.relink();
  }

  protected get hasGame(): boolean {
    return !!this.#link;
  }

  /** The game that it draws. */
  protected get shown(): RecordedGame {
    return this.seat ? this.store.session.play.games[this.seat] : this.store.shown;
  }

  /** Some rule sets change the colours with the level, but not under the contrast theme or forced colours. */
  protected get tileStyle(): TileStyle {
    const { store, shown } = this;
    const theme = themeOf(store);
    const isFixed = theme === 'contrast' || store.environment.hasForcedColors;
    const colors = isFixed ? undefined : shown.presentation.levelColors?.(shown.state.scorer.level, theme === 'light');
    return { ...tileStyleOf(store), colors };
  }

  protected findGame(): Element | undefined {
    const found = ancestryOf(this)
      .slice(1)
      .find((element) => stores.has(element) || element instanceof GamePart);
    // A part around this one may stand outside its game.
    return found instanceof GamePart ? found.findGame() : found;
  }

  /** Follows the game that `findGame` gives now. */
  protected relink(): void {
    const game = this.signal.aborted ? undefined : this.findGame();
    if (this.#link && game === this.gameElement) return;
    this.#link?.abort();
    this.#link = game ? new AbortController() : null;
    this.requestUpdate();
    if (!this.#link) return;

    this.gameElement = game as HTMLElement;
    this.store = stores.get(game!)!;
    this.#isAttachDue = true;
    // This is the part's first subscription, so restoring the prototype here also does it for the others.
    const select = (): readonly unknown[] => {
      this.restorePrototype();
      return this.selectPlay?.() ?? [];
    };
    this.store.onPlay(select, () => this.requestUpdate(), this.#link.signal);
  }

  /** The values in the template that play changes. A move that changes none of them costs no update. */
  protected selectPlay?(): readonly unknown[];

  /** Runs once for each game that it follows, when its template is there. `signal` aborts when it stops following. */
  protected attach?(signal: AbortSignal): void;

  /** Carries out a button's command. The game takes the focus first, so that its keys work afterwards. */
  protected request(command: Request): void {
    this.rescueFocus();
    request(this.store, command);
  }

  protected override rescueFocus(): void {
    this.gameElement.focus({ preventScroll: true });
  }

  protected override shouldUpdate(): boolean {
    return this.hasGame;
  }

  protected override updated(): void {
    if (!this.#isAttachDue || !this.#link) return;
    this.#isAttachDue = false;
    this.attach?.(this.#link.signal);
  }
}
