import { css, html, nothing, type TemplateResult } from 'lit';
import { provide } from '../../browser/loading/registry.js';
import { ACTION_NAMES } from '../../i18n/phrases.js';
import { ageOf } from '../../browser/input/event-age.js';
import { pressCommand } from '../../store/player-commands.js';
import { giveKeysTo, keepFocus } from '../focus.js';
import { classes } from '../frame.js';
import { drawIcon, icon } from '../icons.js';
import { GamePart } from '../parts/game-part.js';
import { define } from '../portable-element.js';
import { partStyles } from '../styles/shared.js';
import { ACTION_ICONS } from './action-icons.js';

/** The inside of `<tetris-controls>`, which only a page that shows them loads. */
class TetrisButtons extends GamePart {
  static override styles = [
    partStyles,
    css`
      .root {
        display: flex;
        justify-content: space-between;
        gap: 8px;
        direction: ltr;
      }
      .mirrored {
        flex-direction: row-reverse;
      }
      .thumb {
        flex: 0 1 var(--_thumb-width, 148px);
        display: grid;
        grid-template: 48px 48px / repeat(2, minmax(0, 1fr));
        gap: 6px;
      }
      button {
        padding: 0;
        font-size: 16px;
        pointer-events: auto;
      }
      /* The others take the room of a button that the rules do not have. */
      .hold,
      .soft-drop:last-child {
        grid-column: span 2;
      }
      .left:first-child,
      .left:first-child + .right {
        grid-row: span 2;
      }
      /* It has a word, since its icon would read as a move sideways. */
      .hold {
        font-size: 13px;
      }
      .pause {
        flex: none;
        width: 44px;
        height: 44px;
      }
      button:active {
        border-color: var(--_accent);
        color: var(--_accent);
      }
      .live button {
        touch-action: none;
      }
      /* A card may lie over them. */
      .root:not(.live) .thumb button {
        border-color: color-mix(in srgb, var(--_line) 40%, transparent);
        color: var(--_muted);
      }
    `,
  ];

  readonly #pressed = new Set<string>();
  #hasPausedOnPress = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A button that leaves the page never hears its finger lift.
    for (const source of this.#pressed) this.store.buttons.up(source);
    this.#pressed.clear();
  }

  protected override render(): TemplateResult {
    const { session, player } = this.store;
    const kinds = classes({ root: true, live: session.allows('press'), mirrored: player.preferences.leftHanded });
    // In the game's own layout the toolbar has Pause, far from the thumbs. A page's layout may have no toolbar.
    const isInStage = this.gameElement.shadowRoot!.contains((this.getRootNode() as ShadowRoot).host);
    return html`
      <div class=${kinds} @mousedown=${keepFocus} @contextmenu=${keepFocus}>
        <div class="thumb">${(['hold', 'left', 'right'] as const).map((action) => this.#renderAction(action))}</div>
        ${isInStage ? nothing : this.#renderPause()}
        <div class="thumb">
          ${(['rotate-ccw', 'rotate-cw', 'soft-drop', 'hard-drop'] as const).map((action) => this.#renderAction(action))}
        </div>
      </div>
    `;
  }

  #renderPause(): TemplateResult {
    const { session, texts } = this.store;
    const { isPaused } = session;
    const toggle = (): void => this.request('pause');
    // No click comes while another finger is down, as one often is during play.
    const down = ({ button }: PointerEvent): void => {
      this.#hasPausedOnPress = button === 0 && session.allows('move');
      if (this.#hasPausedOnPress) toggle();
    };
    const click = ({ detail }: MouseEvent): unknown => (detail === 0 || !this.#hasPausedOnPress) && toggle();
    return html`
      <button
        part="button"
        class="pause"
        tabindex="-1"
        aria-label=${texts.get(isPaused ? 'resume' : 'pause')}
        @pointerdown=${down}
        @click=${click}
      >
        ${icon(isPaused ? 'play' : 'pause')}
      </button>
    `;
  }

  #renderAction(action: keyof typeof ACTION_ICONS): TemplateResult | typeof nothing {
    const { session, texts, buttons } = this.store;
    const down = (event: PointerEvent): void => {
      const source = `pointer ${event.pointerId}`;
      if (event.button !== 0 || !session.allows('press')) return;
      // Outside the game's tag, nothing else gives it the keys.
      giveKeysTo(this.gameElement);
      this.#pressed.add(source);
      pressCommand(this.store, action, source, ageOf(event));
    };
    const up = (event: PointerEvent): void => {
      const source = `pointer ${event.pointerId}`;
      if (this.#pressed.delete(source)) buttons.up(source, ageOf(event));
    };
    // A screen reader clicks with no pointer.
    const click = ({ detail }: MouseEvent): unknown => detail === 0 && session.input('tap', action);
    const { actions } = session.game.state.rules;
    if (!actions.includes(action)) return nothing;
    return html`
      <button
        part="button"
        class=${action}
        tabindex="-1"
        aria-label=${texts.get(ACTION_NAMES[action])}
        @pointerdown=${down}
        @pointerup=${up}
        @pointercancel=${up}
        @pointerleave=${up}
        @click=${click}
      >
        ${action === 'hold' ? html`<span .textContent=${texts.get('hold')}></span>` : drawIcon(ACTION_ICONS[action])}
      </button>
    `;
  }
}

define('tetris-buttons', TetrisButtons);
provide('controls');
