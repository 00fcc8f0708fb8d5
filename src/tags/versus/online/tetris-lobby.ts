import { html, nothing, type TemplateResult } from 'lit';
import type { PlayerView } from '../../../core/online/protocol.js';
import { giveKeysTo } from '../../../ui/focus.js';
import { keepInside } from '../../../ui/keep-inside.js';
import { GamePart } from '../../../ui/parts/game-part.js';
import { define } from '../../../ui/portable-element.js';
import { canShare, renderLinkField, sendLink } from '../../../ui/send-link.js';
import { partStyles } from '../../../ui/styles/shared.js';
import type { VersusStore } from '../match/versus.js';
import type { OnlineState } from './online-state.js';
import type { Panel } from './screens.js';
import { lobbyStyles } from './styles.js';

const MAX_NAME_LENGTH = 20;

/** What a room's screens have besides words and buttons: the link, the players and the field for a name. */
class TetrisLobby extends GamePart {
  static override styles = [partStyles, lobbyStyles];

  /** It changes only with the scene, at which every part renders. */
  panel: Panel = {};

  declare protected store: VersusStore;

  #copiedLink = '';

  get #online(): OnlineState {
    return this.store.kind.lobby as OnlineState;
  }

  /** A click here is kept from the screen around it, which would take it for a start. */
  protected override render(): TemplateResult {
    const { hasLink, hasPlayers, hasName } = this.panel;
    const players = this.#online.play.client?.room?.players ?? [];
    const rows = players.map((player, seat) => this.#renderPlayer(player, seat));
    return html`
      <div class="root" @input=${keepInside} @click=${keepInside}>
        ${hasLink ? this.#renderLink() : nothing}
        ${
          hasPlayers
            ? html`<ul>
                ${this.#online.play.inOwnOrder(rows)}
              </ul>`
            : nothing
        }
        ${hasName ? this.#renderName() : nothing}
      </div>
    `;
  }

  #renderPlayer(player: PlayerView | null, seat: number): TemplateResult {
    const { presenter, play } = this.#online;
    const { words } = presenter;
    if (!player) return html`<li class="free" .textContent=${words.get('onlineFreeSeat')}></li>`;
    const isOwn = seat === play.seat;
    const state = player.away && !isOwn ? 'onlineAway' : player.ready ? 'onlineReady' : 'onlineNotReady';
    return html`<li>
      <bdi .textContent=${isOwn ? presenter.nameAt(0) : presenter.nameOf(seat)}></bdi>
      <span class="label ${state === 'onlineReady' ? 'ready' : ''}" .textContent=${words.get(state)}></span>
    </li>`;
  }

  #renderLink(): TemplateResult {
    const { store } = this;
    const { link } = this.#online;
    const label = this.#copiedLink === link ? 'copied' : canShare(store, this) ? 'share' : 'copyLink';
    return html`<div class="link">
      ${renderLinkField(store, link)}
      <button part="button" .textContent=${store.texts.get(label)} @click=${() => this.#send(link)}></button>
    </div>`;
  }

  #renderName(): TemplateResult {
    const online = this.#online;
    const { typedName, refusedName, presenter } = online;
    const isRefused = refusedName !== null && (!typedName || typedName === refusedName);
    return html`
      <label>
        <span class="label" .textContent=${presenter.words.get('onlineName')}></span>
        <input
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="done"
          maxlength=${MAX_NAME_LENGTH}
          .value=${typedName}
          @keydown=${this.#type}
          @keypress=${keepInside}
          @change=${({ target }: Event) => online.rename((target as HTMLInputElement).value)}
        />
      </label>
      ${isRefused ? html`<p role="alert" .textContent=${presenter.words.get('onlineBadName')}></p>` : nothing}
    `;
  }

  /** Letters are the game's keys too. Enter ends the name, and gives them back. */
  #type(event: KeyboardEvent): void {
    if (event.key === 'Tab' || event.key === 'Escape') return;
    event.stopPropagation();
    if (event.key === 'Enter' && !event.isComposing) giveKeysTo(this.gameElement);
  }

  async #send(link: string): Promise<void> {
    const outcome = await sendLink(this.store, this, link);
    if (outcome === 'offered') return;
    if (outcome === 'refused') {
      // The older way to copy also works on a plain http page. It takes what is selected.
      this.renderRoot.querySelector<HTMLElement>('.link input')!.focus();
      if (!this.ownerDocument.execCommand('copy')) return;
    }
    this.#copiedLink = link;
    this.#online.show(() => this.store.session.events.push('say', [this.store.texts.get('copied')]));
  }
}

define('tetris-lobby', TetrisLobby);
