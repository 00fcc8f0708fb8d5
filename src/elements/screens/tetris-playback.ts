import { css, html, nothing, type TemplateResult } from 'lit';
import { STOPWATCH_STEP } from '../../session/drivers.js';
import { openReplay, Playback } from '../../session/playback.js';
import type { GameStore } from '../../store/game-store.js';
import { request } from '../../store/player-commands.js';
import { keepInside } from '../focus.js';
import { icon } from '../icons.js';
import { GamePart } from '../parts/game-part.js';
import { define } from '../portable-element.js';
import { partStyles } from '../styles/shared.js';

// Reading a replay and its controls are one feature, so they load as one file.
export { openReplay, Playback };

/** From now on, "Watch replay" on the result screen shows the game just played. */
export function reviewWhenAsked(store: GameStore): void {
  const { session, dialogs } = store;
  store.onScene(() => dialogs.open === 'review' && session.review(openReplay(session.game.getReplay())()));
}

const SPEEDS = [0.5, 1, 2, 4, 8];
/** The seek bar has this many steps, whatever the replay's length, so that its keys move it usefully. */
const SEEK_STEPS = 200;

/** Play, pause, seek and speed for a replay. */
class TetrisPlayback extends GamePart {
  static override styles = [
    partStyles,
    css`
      .root {
        display: flex;
        align-items: center;
        gap: 0.5em;
        direction: ltr;
      }
      button,
      select {
        height: 36px;
      }
      select {
        padding: 0 0.2em;
      }
      input {
        flex: 1;
        width: 0;
        height: 36px;
        accent-color: var(--_accent);
      }
    `,
  ];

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
      session.setPlaybackSpeed(SPEEDS[(target as HTMLSelectElement).selectedIndex]);
    return html`
      <div class="root" @input=${keepInside}>
        <button
          part="button"
          aria-label=${texts.get(isPlaying ? 'pause' : 'watch')}
          @click=${() => request(this.store, isPlaying ? 'pause' : 'start')}
        >
          ${icon(isPlaying ? 'pause' : 'play')}
        </button>
        <input
          type="range"
          max=${SEEK_STEPS}
          aria-label=${texts.get('position')}
          aria-valuetext="${texts.time(position)} / ${texts.time(duration)}"
          .valueAsNumber=${duration && (position / duration) * SEEK_STEPS}
          @input=${seek}
        />
        <span .textContent=${texts.time(position)}></span>
        <select aria-label=${texts.get('speed')} @change=${setSpeed}>
          ${SPEEDS.map((speed) => html`<option .selected=${speed === playback.speed} .textContent=${`${texts.number(speed)}×`}></option>`)}
        </select>
        ${session.reviewed ? html`<button part="button" aria-label=${texts.get('back')} @click=${() => session.stop()}>${icon('close')}</button>` : nothing}
      </div>
    `;
  }
}

define('tetris-playback', TetrisPlayback);
