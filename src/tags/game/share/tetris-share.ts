import { css, html, nothing, type TemplateResult } from 'lit';
import { provide } from '../../../browser/loading/registry.js';
import '../../../i18n/en-features.js';
import { windowOf } from '../../../browser/window.js';
import { GamePart } from '../../../ui/parts/game-part.js';
import { define } from '../../../ui/portable-element.js';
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

  #outcome: 'copied' | 'refused' | null = null;

  protected override render(): TemplateResult {
    const { texts } = this.store;
    const label = this.#outcome === 'copied' ? 'copied' : this.#canShare ? 'share' : 'copyLink';
    const selectAll = ({ target }: Event): void => (target as HTMLInputElement).select();
    const field = (): TemplateResult =>
      html`<input readonly dir="ltr" aria-label=${texts.get('link')} .value=${this.#link} @focus=${selectAll} />`;
    return html`
      <div class="root">
        <button part="button" aria-live="polite" .textContent=${texts.get(label)} @click=${this.#send}></button>
        ${this.#outcome === 'refused' ? field() : nothing}
      </div>
    `;
  }

  /** On a desktop, people expect a link in the clipboard rather than the system's panel. */
  get #canShare(): boolean {
    return this.store.environment.isTouchDevice && 'share' in windowOf(this).navigator;
  }

  get #link(): string {
    return linkFrom(this.gameElement, this.store.session.game.getReplay());
  }

  async #send(): Promise<void> {
    const { navigator } = windowOf(this);
    try {
      if (this.#canShare) await navigator.share({ url: this.#link });
      else {
        await navigator.clipboard.writeText(this.#link);
        this.#outcome = 'copied';
      }
    } catch (error) {
      // The player may just have closed the system's panel.
      if ((error as Error).name !== 'AbortError') this.#outcome = 'refused';
    }
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector('input')?.focus();
  }
}

define('tetris-share', TetrisShare);
provide('share', { attach: followLinks });
