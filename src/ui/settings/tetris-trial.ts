import { css, html, type TemplateResult } from 'lit';
import type { Action, Handling } from '../../core/engine/actions.js';
import { cellsOf, dropped } from '../../core/engine/movement.js';
import { toJson } from '../../core/formats/values.js';
import { resolveOptions, STANDARD_CATALOG } from '../../core/game/options.js';
import { RecordedGame } from '../../core/game/recorded-game.js';
import { positionOf } from '../../core/position/position.js';
import { ACTION_NAMES } from '../../i18n/phrases.js';
import { Surface } from '../../browser/render/surface.js';
import { paintWell } from '../../browser/render/well.js';
import { Ticker } from '../../store/session/ticker.js';
import { commandsFor } from '../../store/settings/key-bindings.js';
import { isAction } from '../../store/player-commands.js';
import { keepFocus } from '../focus.js';
import { drawIcon } from '../icons.js';
import { ACTION_ICONS } from '../touch/action-icons.js';
import { GamePart } from '../parts/game-part.js';
import { canvasStyles, partStyles } from '../styles/shared.js';

const ROWS = 8;

/** A small well in the settings, which plays with the handling as it is set. Its time passes only while it has the focus. */
export class TetrisTrial extends GamePart {
  static override properties = { handling: { attribute: false } };
  static override styles = [
    partStyles,
    canvasStyles,
    css`
      .root {
        display: grid;
        grid-template-columns: minmax(0, 140px) minmax(44px, 72px);
        gap: 4px 8px;
        margin: 4px 0 8px;
      }
      .label {
        grid-column: 1 / -1;
        font-size: max(10px, var(--_least-label, 0px));
      }
      .well {
        position: relative;
        height: 112px;
        background: var(--_well);
        outline: 1px solid var(--_line);
      }
      .well:focus {
        outline: 2px solid var(--_accent);
      }
      /* After a click on something inside the last stop of a shadow root, WebKit's Tab cannot leave that stop. */
      canvas {
        pointer-events: none;
      }
      .buttons {
        display: grid;
        gap: 4px;
      }
      button {
        touch-action: none;
      }
    `,
  ];

  declare handling: Handling;

  readonly #ticker = new Ticker(() => this.#act());
  #game?: RecordedGame;
  #surface?: Surface;
  #hasFocus = false;

  protected override attach(signal: AbortSignal): void {
    this.#surface = new Surface(this.renderRoot.querySelector('canvas')!, (surface) => this.#paint(surface), signal);
    signal.addEventListener('abort', () => this.#setFocus(false));
  }

  protected override updated(): void {
    super.updated();
    this.#act();
  }

  protected override render(): TemplateResult {
    const title = this.store.texts.get('tryHandling');
    return html`
      <div class="root">
        <div class="label" aria-hidden="true" .textContent=${title}></div>
        <div
          class="well"
          role="application"
          aria-label=${title}
          tabindex="0"
          @focus=${() => this.#setFocus(true)}
          @blur=${() => this.#setFocus(false)}
          @keydown=${this.#onKey}
          @keyup=${this.#onKey}
        >
          <canvas></canvas>
        </div>
        <div class="buttons">
          ${(['left', 'right', 'soft-drop'] as const).map((action) => this.#renderButton(action))}
        </div>
      </div>
    `;
  }

  /** For fingers, which have no keys to hold. */
  #renderButton(action: 'left' | 'right' | 'soft-drop'): TemplateResult {
    const { texts } = this.store;
    const press = (): void => {
      this.renderRoot.querySelector<HTMLElement>('.well')!.focus({ preventScroll: true });
      this.#act((game) => game.press(action));
    };
    const release = (): void => this.#act((game) => game.release(action));
    return html`
      <button
        part="button"
        tabindex="-1"
        aria-label="${texts.get('tryHandling')}: ${texts.get(ACTION_NAMES[action])}"
        @mousedown=${keepFocus}
        @contextmenu=${keepFocus}
        @pointerdown=${press}
        @pointerup=${release}
        @pointerleave=${release}
      >
        ${drawIcon(ACTION_ICONS[action])}
      </button>
    `;
  }

  #onKey(event: KeyboardEvent): void {
    const action: Action | undefined = commandsFor(this.store.players[this.seat].keys, event.code, event.key).find(
      isAction,
    );
    if (event.type === 'keyup') return this.#act((game) => action && game.release(action));
    if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.#act((game) => game.press(action));
  }

  #setFocus(hasFocus: boolean): void {
    this.#hasFocus = hasFocus;
    this.#act((game) => game.releaseAll());
  }

  /** Catches up with the clock, does the job, and begins anew if the well is full or the handling has changed. */
  #act(job?: (game: RecordedGame) => unknown): void {
    const { handling } = this;
    this.#ticker.sync();
    if (this.#game) job?.(this.#game);
    if (!this.#game || this.#game.state.endReason || toJson(this.#game.options.handling) !== toJson(handling)) {
      const options = resolveOptions({ rows: ROWS, handling }, STANDARD_CATALOG, () => {});
      this.#game = new RecordedGame(options, STANDARD_CATALOG.findRuleSet('standard'));
    }
    this.#ticker.run(this.#hasFocus && !this.signal.aborted ? this.#game : null, this.store.page.values.clock);
    this.#surface?.invalidate();
  }

  #paint(surface: Surface): void {
    const { state } = this.#game!;
    const clearStep = state.clearing?.step;
    const ghost = state.falling ? cellsOf(dropped(state.board, state.falling.placement)) : [];
    paintWell(surface, positionOf(state), { tileStyle: this.tileStyle, ghost, isStill: true, clearStep });
  }
}
