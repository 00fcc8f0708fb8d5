import { css, html, nothing, type TemplateResult } from 'lit';
import type { Lock } from '../../core/engine/scorer.js';
import { lockExtras, lockName } from '../../i18n/phrases.js';
import { GamePart } from '../parts/game-part.js';
import { partStyles } from '../styles/shared.js';

const SHOWN_MS = 1300;
/** A lock older than this was reached by a seek or a restore, and is not shown. */
const RECENT_MS = 300;

/** Names a clear for a moment, over the well. */
export class TetrisCallout extends GamePart {
  static override styles = [
    partStyles,
    css`
      .root {
        position: absolute;
        inset: 16% -3em auto;
        display: var(--_callouts, grid);
        justify-items: center;
        gap: 0.2em;
        text-align: center;
        font-weight: 700;
        opacity: 0;
        pointer-events: none;
      }
      .root > * {
        padding: 0 0.35em;
        background: color-mix(in srgb, var(--_well) 80%, transparent);
      }
      .name {
        font-size: calc(var(--_cell) * 0.72);
        letter-spacing: 0.08em;
        text-transform: uppercase;
        color: var(--_accent);
      }
    `,
  ];

  #lock: Lock | null = null;
  #animated: Lock | null = null;

  protected override selectPlay(): readonly unknown[] {
    const { status } = this.store.session;
    const game = this.shown;
    const { scorer, time } = game.state;
    const { lastLock } = scorer;
    const isRecent = lastLock && time - lastLock.time < RECENT_MS;
    if (status !== 'playing' || !lastLock) this.#lock = null;
    else if (isRecent && lockName(this.store.texts, lastLock, game.presentation)) this.#lock = lastLock;
    return [this.#lock];
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#lock) return nothing;
    const { texts, session } = this.store;
    const { presentation } = session.game;
    return html`
      <div class="root" aria-hidden="true">
        <div class="name" .textContent=${lockName(texts, this.#lock, presentation)}></div>
        ${lockExtras(texts, this.#lock, presentation).map((line) => html`<div .textContent=${line}></div>`)}
      </div>
    `;
  }

  protected override updated(): void {
    if (!this.#lock || this.#lock === this.#animated) return;
    this.#animated = this.#lock;
    const rise = this.store.environment.prefersStill ? {} : { translate: ['0 0.5em', '0 0', '0 0', '0 -0.3em'] };
    const keyframes = { opacity: [0.4, 1, 1, 0], offset: [0, 0.08, 0.75, 1], ...rise };
    this.renderRoot.querySelector('.root')!.animate(keyframes, SHOWN_MS);
  }
}
