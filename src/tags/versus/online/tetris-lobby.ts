import { html, nothing, type TemplateResult } from 'lit';
import type { PlayerView } from '../../../core/online/protocol.js';
import { giveKeysTo } from '../../../ui/focus.js';
import { keepInside } from '../../../ui/keep-inside.js';
import { GamePart } from '../../../ui/parts/game-part.js';
import { define } from '../../../ui/portable-element.js';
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
    const { texts, environment } = this.store;
    const { link } = this.#online;
    const isShared = environment.isTouchDevice && !!navigator.share;
    const label = this.#copiedLink === link ? 'copied' : isShared ? 'share' : 'copyLink';
    const select = ({ target }: Event): void => (target as HTMLInputElement).select();
    return html`<div class="link">
      <input id="link" readonly dir="ltr" aria-label=${texts.get('link')} .value=${link} @focus=${select} />
      <button
        part="button"
        .textContent=${texts.get(label)}
        @click=${() => (isShared ? this.#share(link) : this.#copy(link))}
      ></button>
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

  /** It rejects when the player closes the share sheet, and also where the page may not open one. */
  #share(url: string): Promise<void> {
    return navigator.share({ url }).catch(({ name }: Error) => (name === 'AbortError' ? undefined : this.#copy(url)));
  }

  /** A plain http page has no clipboard, and a frame may be refused it. There the selected link is copied the old way. */
  async #copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      this.renderRoot.querySelector<HTMLElement>('#link')!.focus();
      if (!this.ownerDocument.execCommand('copy')) return;
    }
    this.#copiedLink = link;
    this.#online.show(() => this.store.session.events.push('say', [this.store.texts.get('copied')]));
  }
}

define('tetris-lobby', TetrisLobby);
