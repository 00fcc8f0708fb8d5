import { html, nothing, type TemplateResult } from 'lit';
import type { RecordedRound, SeatNumber } from '../../../core/round/round.js';
import { playerName } from '../../../i18n/player-name.js';
import { changeTest } from '../../../store/changes.js';
import { adoptStyles } from '../../../ui/adopt-styles.js';
import { giveKeysTo, keepFocus } from '../../../ui/focus.js';
import { drawIcon } from '../../../ui/icons.js';
import { roundName, scoreText } from '../match/words.js';
import type { OnlineState } from './online-state.js';
import { onlineScreenOf, type OnlineScreen } from './screens.js';
import { onlineStyles } from './styles.js';
import './tetris-lobby.js';
import { ENGLISH } from './texts.js';
import { isolated, Words } from './words.js';

const DOOR = 'M10 4H5v16h5M10 12h10m-4-4 4 4-4 4';

/** What an online match adds to the stage of a match: its names, its screens and the way out. */
export class Presenter {
  readonly words: Words;

  readonly #online: OnlineState;
  #host?: HTMLElement;

  constructor(online: OnlineState) {
    this.#online = online;
    this.words = new Words(online.store, () => online.show(() => {}));
  }

  get screen(): OnlineScreen | null {
    return onlineScreenOf(this.#online);
  }

  get isSpectator(): boolean {
    const { client, seat } = this.#online.play;
    return !!client?.room && seat === null;
  }

  /** The keys are listed once there is someone to play. Until then the link needs the space. */
  get hidesKeys(): boolean {
    return this.#online.play.seat === null || !!this.screen?.panel?.hasLink;
  }

  /** For the stage. */
  get classes(): Record<string, boolean> {
    return { online: true, solo: !this.isSpectator, watching: this.isSpectator };
  }

  /** Over the review of a round, the match's score would mislead. */
  get score(): string {
    const { store, play } = this.#online;
    return store.session.isReviewing ? this.roundName(play.reviewed!) : scoreText(store, play.inOwnOrder(play.wins));
  }

  attach(signal: AbortSignal, host: HTMLElement): void {
    const { store } = this.#online;
    this.#host = host;
    adoptStyles(host, onlineStyles, signal);
    const hasNews = changeTest(() => [store.kind.online && this.screen?.news]);
    const hasNewMessages = changeTest(() => [store.page.values.messages]);
    const hasNewRound = changeTest(() => [this.#online.play.client?.round?.id]);
    store.onScene(() => {
      if (hasNewRound()) this.#takeKeys();
      void this.words.followLanguage();
      if (hasNewMessages()) this.#warnOfUnknownMessages();
      const news = hasNews() && store.kind.online && this.screen?.news;
      if (news) store.change(() => store.session.events.push('say', [news]));
    }, signal);
  }

  /** For a visitor who came by an invitation. The tag may not have been drawn yet. */
  reveal(): void {
    requestAnimationFrame(() => this.#host!.scrollIntoView({ block: 'nearest' }));
  }

  nameOf(seat: number): string {
    const { store, visit } = this.#online;
    return visit?.names[seat] || playerName(store.texts, seat);
  }

  /** For the first or the second well on the screen. */
  nameAt(place: number): string {
    const { store, play, visit } = this.#online;
    const seat = play.placeOf(place)!;
    const isTaken = place === 1 && play.client?.room?.players[seat];
    if (this.isSpectator || isTaken || visit?.names[seat]) return this.nameOf(seat);
    return store.texts.get(place ? 'opponent' : 'you');
  }

  roundName(round: RecordedRound): string {
    const { store, play } = this.#online;
    return roundName(store, round, play.client!.rounds);
  }

  verdict(winner: SeatNumber | null): { title: string; isWin: boolean } {
    const { texts } = this.#online.store;
    const { seat } = this.#online.play;
    if (winner === null) return { title: texts.get('draw'), isWin: false };
    if (seat === null) return { title: texts.get('winner', { name: isolated(this.nameOf(winner)) }), isWin: true };
    return { title: texts.get(winner === seat ? 'win' : 'lose'), isWin: winner === seat };
  }

  renderPanel(): TemplateResult | typeof nothing {
    const { slot, panel } = this.screen ?? {};
    return panel ? html`<tetris-lobby slot=${slot!} exportparts="button" .panel=${panel}></tetris-lobby>` : nothing;
  }

  /** It takes the place of the pause button. */
  renderTools(): TemplateResult | typeof nothing {
    const online = this.#online;
    const label = this.words.get('onlineLeave');
    const leave = (): void => {
      giveKeysTo(this.#host!);
      online.askToLeave();
    };
    if (!online.play.client?.round) return nothing;
    return html`<button
      part="button"
      class="leave"
      aria-label=${label}
      title=${label}
      @mousedown=${keepFocus}
      @click=${leave}
    >
      ${drawIcon(DOOR)}
    </button>`;
  }

  renderNote(): TemplateResult | typeof nothing {
    if (!this.isSpectator || this.screen || this.#online.store.session.playback) return nothing;
    return html`<p class="label note" .textContent=${this.words.get('onlineWatching')}></p>`;
  }

  /** A round begins without a click, so the match takes the focus if nothing else has it, as after a reload. */
  #takeKeys(): void {
    const { client, seat } = this.#online.play;
    const page = this.#host!.ownerDocument;
    if (client?.round && seat !== null && page.hasFocus() && page.activeElement === page.body) giveKeysTo(this.#host!);
  }

  #warnOfUnknownMessages(): void {
    for (const key of Object.keys(this.#online.page.values.messages)) {
      if (key.startsWith('online') && !(key in ENGLISH)) console.warn(`<tetris-versus>: "${key}" is no message.`);
    }
  }
}
