import { css, html, nothing, type TemplateResult } from 'lit';
import { isMuted, showsReplay } from '../../store/effective-settings.js';
import { keepFocus } from '../focus.js';
import { icon, type IconName } from '../icons.js';
import { linkableStyles } from '../styles/themes.js';
import { LinkablePart } from './linkable-part.js';

/**
 * The pause, mute, undo and full screen buttons.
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
      .mute {
        display: var(--_mute, block);
      }
      :disabled {
        opacity: 0.4;
        pointer-events: none;
      }
    `,
  ];

  protected renderPart(): TemplateResult {
    return html`
      <div class="root">
        ${showsReplay(this.store) ? nothing : this.#renderCommands()}
        ${this.store.page.values.fullScreen ? this.#renderFullScreen() : nothing}
      </div>
    `;
  }

  #renderCommands(): TemplateResult {
    const { store } = this;
    const { session } = store;
    return html`
      ${session.game.mode.turnBased ? this.#renderButton('undo', 'undo', session.hasBegun) : nothing}
      ${session.play.canPause ? this.#renderButton('pause', 'pause', session.allows('pause')) : nothing}
      ${this.#renderButton('mute', isMuted(store) ? 'muted' : 'sound', true)}
    `;
  }

  /**
   * Each has a key, so they stay out of the tab order, and one Tab leaves a game in play. A second finger gives no click,
   * so it acts as it goes down.
   */
  #renderButton(command: 'pause' | 'mute' | 'undo', name: IconName, isEnabled: boolean): TemplateResult {
    const press = (): void => this.request(command);
    return html`
      <button
        part="button"
        class=${command}
        tabindex="-1"
        aria-label=${this.store.texts.get(command)}
        aria-pressed=${command === 'mute' ? isMuted(this.store) : nothing}
        ?disabled=${!isEnabled}
        @pointerdown=${({ isPrimary }: PointerEvent) => isPrimary || press()}
        @mousedown=${keepFocus}
        @click=${press}
      >
        ${icon(name)}
      </button>
    `;
  }

  /** It has no key, so Tab reaches it on every screen. */
  #renderFullScreen(): TemplateResult {
    const { session, texts, environment } = this.store;
    const { isFullScreen } = environment;
    return html`
      <button
        part="button"
        tabindex=${session.allows('press') ? -1 : 0}
        aria-label=${texts.get('fullScreen')}
        aria-pressed=${isFullScreen}
        @mousedown=${keepFocus}
        @click=${() => this.store.setEnvironment({ isFullScreen: !isFullScreen })}
      >
        ${icon(isFullScreen ? 'close' : 'expand')}
      </button>
    `;
  }
}
