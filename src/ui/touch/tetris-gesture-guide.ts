import { css, html, nothing, type TemplateResult } from 'lit';
import { GamePart } from '../parts/game-part.js';
import { partStyles } from '../styles/shared.js';
import { renderGestures } from './gesture-list.js';

const SHOWN_MS = 7000;

/** Without a storage key, only this keeps the page's other games from showing the gestures again. */
let wasShownOnPage = false;

/** Shows the gestures over the well, as a player's first game begins. The game goes on under it. */
export class TetrisGestureGuide extends GamePart {
  static override styles = [
    partStyles,
    css`
      .root {
        position: absolute;
        /* It lies below the first piece, and above its ghost. */
        inset: auto 0 12%;
        display: grid;
        justify-content: center;
        gap: 0.3em;
        font-size: clamp(10px, var(--_cell) * 0.62, 16px);
        line-height: 1.15;
        white-space: nowrap;
        pointer-events: none;
      }
      .gesture {
        display: grid;
        grid-template-columns: auto 1fr;
        column-gap: 0.4em;
        padding: 0.2em;
        border-radius: var(--_radius);
        background: color-mix(in srgb, var(--_well) 80%, transparent);
      }
      svg {
        grid-row: span 2;
        width: 2em;
        color: var(--_accent);
      }
    `,
  ];

  /** The count of locked pieces when it was shown, or `null` while it is not. */
  #shownAt: number | null = null;

  protected override attach(signal: AbortSignal): void {
    const { store } = this;
    store.onScene(() => {
      const isDue = store.environment.isTouchDevice && store.session.allows('move');
      if (!isDue || wasShownOnPage || store.player.preferences.knowsGestures) return;
      // A game that starts by itself may have nobody in front of it.
      if (!store.environment.hasPlayerActed && !store.environment.hasFocus) return;
      wasShownOnPage = true;
      this.#shownAt = this.shown.state.scorer.pieces;
      store.prefer({ knowsGestures: true });
      const timer = setTimeout(() => this.#hide(), SHOWN_MS);
      signal.addEventListener('abort', () => {
        clearTimeout(timer);
        this.#hide();
      });
    }, signal);
  }

  #hide(): void {
    this.#shownAt = null;
    this.requestUpdate();
  }

  /** A player who has placed a few pieces has found their way. */
  get #isShown(): boolean {
    return this.#shownAt !== null && this.shown.state.scorer.pieces < this.#shownAt + 3;
  }

  protected override selectPlay(): readonly unknown[] {
    return [this.#isShown];
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#isShown || !this.store.session.allows('move')) return nothing;
    return html`<div class="root" aria-hidden="true">${renderGestures(this.store)}</div>`;
  }
}
