import { html, nothing, type TemplateResult } from 'lit';
import { provide } from '../../browser/loading/registry.js';
import '../../i18n/en-features.js';
import { restoreRecordedGame } from '../../core/game/restore.js';
import type { MessageKey } from '../../i18n/en.js';
import { STOPWATCH_STEP } from '../../store/session/play.js';
import type { Store } from '../../store/store.js';
import { request } from '../../store/player-commands.js';
import { adoptStyles } from '../adopt-styles.js';
import { giveKeysTo } from '../focus.js';
import { keepInside } from '../keep-inside.js';
import { drawIcon, icon } from '../icons.js';
import { ACTION_ICONS } from '../touch/action-icons.js';
import { GamePart } from '../parts/game-part.js';
import { define } from '../portable-element.js';
import { onDemandButton } from '../screens/screens.js';
import { partStyles } from '../styles/shared.js';
import { barStyles } from './bar-styles.js';
import { reviewOf, type FaultReview } from './fault-review.js';
import { openReplay, reviewWhenAsked } from './open-replay.js';
import { replayScreenOf } from './replay-screens.js';
import { replayStageStyles, reviewStageStyles } from './stage-styles.js';
import { steerPlayback } from './steer.js';

function styleStage({ kind }: Store, signal: AbortSignal, host: HTMLElement): void {
  adoptStyles(host, replayStageStyles, signal);
  if (!kind.readReplay) adoptStyles(host, reviewStageStyles, signal);
}

function attachReview(store: Store, signal: AbortSignal, host: HTMLElement): void {
  styleStage(store, signal, host);
  reviewWhenAsked(store, signal);
}

/** At the end it rewinds first, because a start there would lead from a shared replay to the visitor's own game. */
function playOrPause(store: Store): void {
  const { session } = store;
  session.act(() => {
    if (session.status === 'over') session.reset();
    request(store, session.status === 'playing' ? 'pause' : 'start');
  });
}

/** Pauses where one piece more, or one fewer, has just locked. */
function stepPlayback({ session }: Store, step: 1 | -1): void {
  session.act(() => {
    session.pause('player');
    const lock = session.playback?.lockBeside(step);
    if (lock) session.seek(lock.time, lock.size);
  });
}

const SPEEDS = [0.5, 1, 2, 4, 8];
/** The seek bar has this many steps, whatever the replay's length, so that its keys move it usefully. */
const SEEK_STEPS = 200;
/** Faults that fall on the same one of these places share a mark. */
const MARK_PLACES = 400;
const FAULT_ICON = 'M6 21V4h13l-3 4.5 3 4.5H6';
const ANALYSIS_ICON = 'M5 20v-7M12 20V4M19 20V9';

/** Play, pause, seek, step and speed for a replay, and the review of a solo game. */
class TetrisPlayback extends GamePart {
  static override styles = [partStyles, barStyles];

  #review?: FaultReview;
  /** The marks on the seek bar, as one path. */
  #marks = '';

  protected override attach(signal: AbortSignal): void {
    const follow = (): void => {
      const review = reviewOf(this.store);
      if (review === this.#review) return;
      this.#review = review;
      if (review) this.#markFaults(review, signal);
    };
    this.#review = undefined;
    this.store.onScene(follow, signal);
  }

  /** The marks appear as the faults are found. The work stops when the replay leaves the screen. */
  #markFaults(review: FaultReview, signal: AbortSignal): void {
    const { duration } = this.store.session.playback!;
    const places = new Set<string>();
    let marked = 0;
    void review.run(() => {
      if (signal.aborted || review !== this.#review) return false;
      const found = review.game.corrections.slice(marked);
      marked += found.length;
      for (const { start } of found) places.add(`M${Math.round((MARK_PLACES * start.time) / (duration || 1))} 0v1`);
      this.#marks = [...places].join('');
      this.requestUpdate();
      return true;
    });
  }

  protected override selectPlay(): readonly unknown[] {
    return [Math.floor((this.store.session.playback?.position ?? 0) / STOPWATCH_STEP)];
  }

  protected override render(): TemplateResult | typeof nothing {
    const { session, texts } = this.store;
    const { playback } = session;
    if (!playback) return nothing;
    const { position, duration } = playback;
    const isPlaying = session.status === 'playing';
    const seek = ({ target }: Event): void =>
      session.seek(((target as HTMLInputElement).valueAsNumber / SEEK_STEPS) * duration);
    const setSpeed = ({ target }: Event): void =>
      session.act(() => (playback.speed = session.playbackSpeed = SPEEDS[(target as HTMLSelectElement).selectedIndex]));
    const times = `${texts.time(position)} / ${texts.time(duration)}`;
    const review = reviewOf(this.store);
    return html`
      ${review ? this.#renderReview(review) : nothing}
      <div class="root" @input=${keepInside}>
        <div>
          <div class="track">
            <input
              type="range"
              max=${SEEK_STEPS}
              aria-label=${texts.get('position')}
              aria-valuetext=${times}
              .valueAsNumber=${duration && (position / duration) * SEEK_STEPS}
              @input=${seek}
              @pointerdown=${this.#holdWhileDragged}
            />
            <svg viewBox="0 0 ${MARK_PLACES} 1" preserveAspectRatio="none" aria-hidden="true">
              <path d=${this.#marks}></path>
            </svg>
          </div>
          <span .textContent=${times}></span>
        </div>
        <div>
          ${this.#renderButton(isPlaying ? 'pause' : 'watch', icon(isPlaying ? 'pause' : 'play'), () => playOrPause(this.store))}
          ${this.#renderButton('previousPiece', drawIcon(ACTION_ICONS.left), () => stepPlayback(this.store, -1))}
          ${this.#renderButton('nextPiece', drawIcon(ACTION_ICONS.right), () => stepPlayback(this.store, 1))}
          <select aria-label=${texts.get('speed')} @change=${setSpeed}>
            ${SPEEDS.map((speed) => html`<option .selected=${speed === playback.speed} .textContent=${`${texts.number(speed)}×`}></option>`)}
          </select>
          ${this.store.kind.adopt ? this.#renderTakeOver() : nothing}
          ${session.isReviewing ? this.#renderButton('back', icon('close'), () => session.stop()) : nothing}
        </div>
      </div>
    `;
  }

  #renderReview(review: FaultReview): TemplateResult {
    // A friend who has only just opened a shared link has no use for a count of faults.
    const isArriving = !!this.store.link && this.store.session.phase === 'replay-ready';
    const [summary = '', way = ''] = isArriving ? [] : review.words;
    const [label, open] = onDemandButton(this.store, 'analysis', 'analysis');
    // The dialog goes when the phase does, so the replay must not run to its end behind it.
    const analyse = (): void => {
      this.store.session.pause('player');
      open();
    };
    return html`
      <div class="root review">
        <div>
          <p><bdi .textContent=${summary}></bdi><b .textContent=${way}></b></p>
          ${this.#renderButton('nextFault', drawIcon(FAULT_ICON), () => review.step(1))}
          ${this.#renderButton(label as MessageKey, drawIcon(ANALYSIS_ICON), analyse)}
        </div>
      </div>
    `;
  }

  /** Pauses during a drag of the seek bar. Otherwise the replay could end, and close, under the player's finger. */
  #holdWhileDragged({ currentTarget }: PointerEvent): void {
    const { session } = this.store;
    if (session.status !== 'playing') return;
    session.pause('player');
    const dragging = new AbortController();
    const letGo = (): void => {
      dragging.abort();
      if (session.playback?.isFinished === false) session.resume();
    };
    for (const type of ['pointerup', 'pointercancel']) {
      (currentTarget as Element).addEventListener(type, letGo, { signal: dragging.signal });
    }
  }

  #renderButton(label: MessageKey, picture: TemplateResult, press: () => unknown): TemplateResult {
    const name = this.store.texts.get(label);
    return html`<button part="button" aria-label=${name} title=${name} @click=${press}>${picture}</button>`;
  }

  /** "Play from here". The game so far may be someone else's, so it counts as assisted and sets no best. */
  #renderTakeOver(): TemplateResult {
    const { session, kind, texts, autosave } = this.store;
    const takeOver = (): void => {
      giveKeysTo(this.gameElement);
      session.act(() => {
        if (!session.playback || session.game.state.endReason) return;
        // Played again and not cloned, since seeking leaves no record for undo.
        const game = restoreRecordedGame(session.game.getReplay());
        game.assisted = true;
        session.restore(kind.adopt!(game));
        session.own.gameId = null;
        autosave?.postponeOffer();
        request(this.store, 'start');
      });
    };
    return html`<button
      part="button"
      class="words"
      ?disabled=${!!session.game.state.endReason}
      .textContent=${texts.get('playFromHere')}
      @click=${takeOver}
    ></button>`;
  }
}

define('tetris-playback', TetrisPlayback);
provide('replay', { attach: styleStage, openReplay, screenOf: replayScreenOf, steer: steerPlayback });
provide('review', { attach: attachReview });
