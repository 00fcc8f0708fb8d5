import { css, html, nothing, type TemplateResult } from 'lit';
import { isMuted, showsReplay, showsTouchControls } from '../../store/effective-settings.js';
import { request } from '../../store/player-commands.js';
import { giveKeysTo, keepFocus } from '../focus.js';
import { icon, type IconName } from '../icons.js';
import { linkableStyles } from '../styles/themes.js';
import { LinkablePart } from './linkable-part.js';

/**
 * The pause, mute and undo buttons.
 *
 * @tag tetris-toolbar
 * @csspart button - Each button.
 */
export class TetrisToolbar extends LinkablePart {
  static override styles = [
    linkableStyles,
    css`
      .root {
        display: flex;
        flex-flow: var(--_tools-flow, row) wrap;
        gap: 4px;
      }
      button {
        flex: 1;
        min-width: var(--_target, var(--_least-width, 44px));
        min-height: var(--_target, var(--_tool-height, 44px));
        padding: 0;
        color: var(--_muted);
      }
      :disabled {
        opacity: 0.4;
        pointer-events: none;
      }
    `,
  ];

  protected renderPart(): TemplateResult | typeof nothing {
    const { store } = this;
    const { session } = store;
    if (showsReplay(store)) return nothing;
    const isBesideControls = showsTouchControls(store) && this.getRootNode() === this.gameElement.shadowRoot;
    return html`
      <div class="root">
        ${session.game.mode.turnBased ? this.#renderButton('undo', 'undo', session.hasBegun) : nothing}
        ${isBesideControls ? nothing : this.#renderButton('pause', 'pause', session.status === 'playing')}
        ${this.#renderButton('mute', isMuted(store) ? 'muted' : 'sound', true)}
      </div>
    `;
  }

  /** Each has a key, so they stay out of the tab order, and one Tab leaves a game in play. */
  #renderButton(command: 'pause' | 'mute' | 'undo', name: IconName, isEnabled: boolean): TemplateResult {
    const press = (): void => {
      giveKeysTo(this.gameElement);
      request(this.store, command);
    };
    return html`
      <button
        part="button"
        tabindex="-1"
        aria-label=${this.store.texts.get(command)}
        aria-pressed=${command === 'mute' ? isMuted(this.store) : nothing}
        ?disabled=${!isEnabled}
        @mousedown=${keepFocus}
        @click=${press}
      >
        ${icon(name)}
      </button>
    `;
  }
}
