import { css, html, nothing, type TemplateResult } from 'lit';
import { provide } from '../../../browser/loading/registry.js';
import '../../../i18n/en-features.js';
import { GamePart } from '../../../ui/parts/game-part.js';
import { define } from '../../../ui/portable-element.js';
import { canShare, renderLinkField, sendLink } from '../../../ui/send-link.js';
import { partStyles } from '../../../ui/styles/shared.js';
import { followLinks } from './link-follower.js';
import { linkFrom } from './sharing-tags.js';

/** Shares or copies the link to a finished game. Where the browser allows neither, it shows the link. */
class TetrisShare extends GamePart {
  static override styles = [
    partStyles,
    css`
      .root {
        display: grid;
        gap: 0.5em;
        text-align: center;
      }
      button,
      input {
        width: 100%;
        min-height: var(--_button-height);
        padding: 0 0.3em;
      }
      input {
        font: inherit;
        -webkit-user-select: text;
        user-select: text;
      }
    `,
  ];

  #outcome?: Awaited<ReturnType<typeof sendLink>>;

  protected override render(): TemplateResult {
    const { texts } = this.store;
    const label = this.#outcome === 'copied' ? 'copied' : canShare(this.store, this) ? 'share' : 'copyLink';
    return html`
      <div class="root">
        <button part="button" aria-live="polite" .textContent=${texts.get(label)} @click=${this.#send}></button>
        ${this.#outcome === 'refused' ? renderLinkField(this.store, this.#link) : nothing}
      </div>
    `;
  }

  get #link(): string {
    return linkFrom(this.gameElement, this.store.session.game.getReplay());
  }

  async #send(): Promise<void> {
    this.#outcome = await sendLink(this.store, this, this.#link);
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector('input')?.focus();
  }
}

define('tetris-share', TetrisShare);
provide('share', { attach: followLinks });
