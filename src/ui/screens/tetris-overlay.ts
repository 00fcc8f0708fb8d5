import { html, nothing, type TemplateResult } from 'lit';
import { keyLabels } from '../../browser/input/key-labels.js';
import { isPractice, showsReplay } from '../../store/effective-settings.js';
import { seatMovedBy } from '../../store/settings/player.js';
import type { Store } from '../../store/store.js';
import { request } from '../../store/player-commands.js';
import { giveKeysTo } from '../focus.js';
import { GamePart } from '../parts/game-part.js';
import { partStyles } from '../styles/shared.js';
import { overlayStyles } from './overlay-styles.js';
import { isScreenContent } from './screen-slots.js';
import { errorText, remedyButtons, screenOf, troubleOf, type ScreenButton, type Screen } from './screens.js';

/** A click on one of these does not start the game. They may be in the page's own content. */
const CONTROLS =
  'a,button,input,select,textarea,label,form,summary,video,audio,[tabindex],[contenteditable],tetris-menu';

/** The ready, paused and result screens, and the countdown. */
export class TetrisOverlay extends GamePart {
  static override styles = [partStyles, overlayStyles];

  /** A match has screens of its own. */
  screenOf: (store: Store) => Screen | null = screenOf;

  /** Whether the screen said "Click to play" when the pointer went down. The click itself gives the focus. */
  #wasInviting = false;

  /** A listener may want to focus the page's own content, so that is in place before the event. */
  protected override attach(signal: AbortSignal): void {
    this.store.onScene(() => [...this.gameElement.children].some(isScreenContent) && this.#renderNow(), signal);
  }

  #renderNow(): void {
    this.restorePrototype();
    this.performUpdate();
  }

  protected override updated(): void {
    super.updated();
    // Pages style this layer as a part, and a background of theirs must not hide a game in play.
    this.style.visibility = this.screenOf(this.store) ? '' : 'hidden';
  }

  protected override render(): TemplateResult {
    const { session, environment, dialogs, texts } = this.store;
    const { count, attract, game, hasBegun } = session;
    const { notice } = dialogs;
    const screen = this.screenOf(this.store);
    const isHigh =
      screen?.kind === 'card' && (hasBegun || attract || game.mode.authored || game.state.board.height > 0);
    const isInviting = session.allows('move') && !environment.hasFocus;
    return html`
      <div
        class="root ${screen?.kind ?? 'clear'} ${isHigh ? 'high' : ''} ${screen?.hasMenu ? 'with-menu' : ''} ${session.phase}"
        @pointerdown=${() => (this.#wasInviting = !!screen?.main && !this.store.environment.hasFocus)}
        @click=${this.#acceptInvitation}
      >
        ${notice ? html`<p class="panel banner" role="alert" .textContent=${errorText(this.store, notice)}></p>` : nothing}
        ${!screen && isPractice(this.store) ? html`<p class="label practice" .textContent=${texts.get('practice')}></p>` : nothing}
        ${count ? html`<div class="count" .textContent=${count}></div>` : nothing}
        ${isInviting ? html`<p class="panel banner invitation" .textContent=${this.#invitation}></p>` : nothing}
        ${screen ? this.#renderScreen(screen) : nothing}
      </div>
    `;
  }

  get #invitation(): string {
    return this.store.texts.get(this.store.environment.isTouchDevice ? 'tapToPlay' : 'clickToPlay');
  }

  #acceptInvitation(event: Event): void {
    const path = event.composedPath() as Partial<Element>[];
    const isOnControl = path.slice(0, path.indexOf(this)).some((target) => target.matches?.(CONTROLS));
    if (this.#wasInviting && !isOnControl && this.store.session.status !== 'over') request(this.store, 'start');
    this.#wasInviting = false;
  }

  #renderScreen(screen: Screen): TemplateResult {
    const { title, detail, isWin, badge, figures, best, hasMenu, slot, main } = screen;
    const { texts } = this.store;
    const trouble = main && troubleOf(this.store);
    const renderFigure = ([label, value]: readonly string[]): TemplateResult => html`
      <div>
        <dt class="label" .textContent=${label}></dt>
        <dd .textContent=${value}></dd>
      </div>
    `;
    return html`
      <div class="panel sheet">
        <div class="body">
          <div class="text">
            ${title ? html`<div class="title ${isWin ? 'win' : ''}" .textContent=${title}></div>` : nothing}
            ${badge ? html`<div class="badge" .textContent=${badge}></div>` : nothing}
            ${detail ? html`<p class="detail" dir="auto" .textContent=${detail}></p>` : nothing}
            ${figures ? html`<dl>${figures.map(renderFigure)}</dl>` : nothing}
            ${best ? html`<p class="best"><span .textContent=${texts.get('best')}></span> <b .textContent=${best}></b></p>` : nothing}
            ${hasMenu ? html`<tetris-menu><p .textContent=${texts.get('loading')}></p></tetris-menu>` : nothing}
            ${trouble ? html`<p class="trouble" role="alert" .textContent=${texts.get(trouble)}></p>` : nothing}
            ${slot ? html`<slot name=${slot}></slot>` : nothing}
          </div>
          <tetris-scroll-cue></tetris-scroll-cue>
        </div>
        ${main || screen.others ? this.#renderButtons(screen) : nothing}
      </div>
    `;
  }

  #renderButtons({ main, others = [], hasShare }: Screen): TemplateResult {
    const renderButton = (button: ScreenButton): TemplateResult => html`
      <button
        part="button"
        class=${button === main ? 'primary' : ''}
        @click=${() => {
          // The button is about to leave, and the keys must not leave with it.
          giveKeysTo(this.gameElement);
          button[1]();
        }}
        .textContent=${typeof button[0] === 'string' ? this.store.texts.get(button[0], button[2]) : button[0].text}
      ></button>
    `;
    return html`
      <div class="choices">
        ${[main, ...remedyButtons(this.store), ...others].filter((button) => !!button).map(renderButton)}
        ${hasShare ? html`<tetris-share exportparts="button"></tetris-share>` : nothing}
      </div>
      ${main && this.#renderHint()}
    `;
  }

  #renderHint(): TemplateResult | typeof nothing {
    const { environment, texts, session, players } = this.store;
    const [key] = keyLabels(this.store, 'start');
    const startsWithMove = seatMovedBy(players, players[0].keys.start[0]) >= 0;
    if (environment.isTouchDevice || showsReplay(this.store)) return nothing;
    // A click beside the buttons never leaves a result.
    if (!environment.hasFocus && session.phase !== 'over')
      return html`<p class="hint" .textContent=${this.#invitation}></p>`;
    // A focused control takes Enter for itself. The line stays, so that the buttons do not move under a pointer.
    if (!environment.hasAllKeys || !key || (session.phase === 'over' && startsWithMove))
      return html`<p class="hint"></p>`;
    const [before, after] = texts.get('pressKey').split('{key}');
    return html`<p class="hint">
      <span .textContent=${before}></span><kbd .textContent=${key}></kbd><span .textContent=${after}></span>
    </p>`;
  }
}
