import { css, html, nothing, type TemplateResult } from 'lit';
import { isMuted, showsReplay, showsTouchControls } from '../store/effective-settings.js';
import type { GameStore } from '../store/game-store.js';
import { request } from '../store/player-commands.js';
import { giveKeysTo, keepFocus } from './focus.js';
import { icon, type IconName } from './icons.js';

export const toolbarStyles = css`
  .toolbar {
    display: flex;
    flex-flow: var(--_tools-flow, row) wrap;
    gap: 4px;
  }
  .toolbar button {
    flex: 1;
    min-width: var(--_target, 24px);
    min-height: var(--_target, clamp(26px, var(--_cell) * 1.1, 44px));
    padding: 0;
    color: var(--_muted);
  }
  .toolbar :disabled {
    opacity: 0.4;
    pointer-events: none;
  }
`;

/** Buttons for the mouse. Each has a key, so they stay out of the tab order, and one Tab leaves a game in play. */
export function renderToolbar(store: GameStore, game: HTMLElement): TemplateResult | typeof nothing {
  const { session, texts } = store;
  if (showsReplay(store)) return nothing;
  const button = (command: 'pause' | 'mute' | 'undo', name: IconName, isEnabled: boolean): TemplateResult => html`
    <button
      part="button"
      tabindex="-1"
      aria-label=${texts.get(command)}
      aria-pressed=${command === 'mute' ? isMuted(store) : nothing}
      ?disabled=${!isEnabled}
      @mousedown=${keepFocus}
      @click=${() => {
        giveKeysTo(game);
        request(store, command);
      }}
    >
      ${icon(name)}
    </button>
  `;
  return html`
    <div class="toolbar">
      ${session.game.mode.turnBased ? button('undo', 'undo', session.hasBegun) : nothing}
      ${showsTouchControls(store) ? nothing : button('pause', 'pause', session.status === 'playing')}
      ${button('mute', isMuted(store) ? 'muted' : 'sound', true)}
    </div>
  `;
}
