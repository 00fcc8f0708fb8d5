import { html, type TemplateResult } from 'lit';
import { provide } from '../../browser/loading/registry.js';
import type { Lock } from '../../core/engine/scorer.js';
import { isPractice } from '../../store/effective-settings.js';
import { GamePart } from '../parts/game-part.js';
import { define } from '../portable-element.js';
import { partStyles } from '../styles/shared.js';
import { throwTiles } from './confetti.js';
import { featOf, newBestFeat, type Feat } from './feats.js';
import { calloutStyles } from './styles.js';

/** By a feat's size: how many milliseconds it is shown, and how many tiles it throws. */
const SHOWN_MS = [1300, 1400, 1600, 2200];
const TILES = [0, 10, 24, 42];
/** A lock older than this was reached by a seek or a restore, and is not shown. In game time. */
const RECENT_MS = 1000;
/** Celebrations begin at least this far apart, in real milliseconds, so there are never three flashes in a second. */
const LEAST_GAP_MS = 500;

/** Names a clear over the well, and celebrates a feat with a band, a ring and confetti. */
class TetrisCallout extends GamePart {
  static override styles = [partStyles, calloutStyles];

  #feat: Feat | null = null;
  #animated: Feat | null = null;
  #lastLock: Lock | null = null;
  #hadPassedBest = false;
  #wasNewBest = false;
  #lastMomentAt = -Infinity;

  protected override selectPlay(): readonly unknown[] {
    const { session, bests, texts } = this.store;
    const { state, presentation, options } = this.shown;
    const { lastLock } = state.scorer;
    // A feat that wins the game still throws its tiles.
    const isLive = session.status === 'playing' || state.endReason === 'goal';
    const hasLockChanged = lastLock !== this.#lastLock;
    const isNewLock = lastLock && hasLockChanged && state.time - lastLock.time < RECENT_MS;
    const feat = isLive && isNewLock ? featOf(texts, lastLock, presentation) : null;
    const hasPassedBest = hasLockChanged && this.#hasPassedBest;
    const isNewBest = session.phase === 'over' && bests.isNewBest;
    if (isNewBest && !this.#wasNewBest) this.#feat = newBestFeat(texts, 0);
    else if (isLive && isNewLock && hasPassedBest && !this.#hadPassedBest)
      this.#feat = { ...newBestFeat(texts, options.rows / 4), lines: feat ? [feat.title, ...feat.lines] : [] };
    else if (feat || !lastLock) this.#feat = feat;
    // A drop's points may pass the best. That is told at the lock, when the player has time to look.
    if (hasLockChanged) this.#hadPassedBest = hasPassedBest;
    this.#lastLock = lastLock;
    this.#wasNewBest = bests.isNewBest;
    return [this.#feat];
  }

  get #hasPassedBest(): boolean {
    const { session, bests } = this.store;
    const { mode, presentation, state } = this.shown;
    const counts = mode.rankedBy === 'score' && !session.playback && !isPractice(this.store);
    const figure = presentation.scored ? 'score' : 'lines';
    return counts && !!bests.best && state.scorer[figure] > bests.best[figure];
  }

  protected override render(): TemplateResult {
    const { size = 0, title = '', lines = [], colors = [] } = this.#feat ?? {};
    const letters = Math.max(1, ...title.split(' ').map(({ length }) => length));
    const style = `--size:${size};--letters:${letters};--color:var(--_piece-${colors[0]?.toLowerCase()})`;
    return html`
      <div class="root ${size ? 'feat' : ''}" aria-hidden="true" .style=${style}>
        <div class="ring"></div>
        <div class="tiles"></div>
        <div class="words" ?hidden=${this.store.session.status !== 'playing'}>
          <div class="name" .textContent=${title}></div>
          ${lines.map((line) => html`<div .textContent=${line}></div>`)}
        </div>
      </div>
    `;
  }

  protected override updated(): void {
    const feat = this.#feat;
    if (!feat || feat === this.#animated) return;
    this.#animated = feat;
    const { size, colors, row } = feat;
    const [ring, tiles, words] = this.renderRoot.querySelector('.root')!.children;
    const { prefersStill } = this.store.environment;
    const duration = SHOWN_MS[size];
    const isMoment = size > 0 && performance.now() - this.#lastMomentAt >= LEAST_GAP_MS;
    const motion = isMoment ? { scale: ['1 0.2', '1', '1', '1'] } : { translate: ['0 0.5em', '0', '0', '0 -0.3em'] };
    const keyframes = { opacity: [0.4, 1, 1, 0], offset: [0, 0.08, 0.75, 1], ...(!prefersStill && motion) };
    for (const earlier of words.getAnimations()) earlier.finish();
    words.animate(keyframes, duration);
    if (!isMoment) return;
    this.#lastMomentAt = performance.now();
    ring.animate({ opacity: [1, 0] }, duration);
    if (!prefersStill) throwTiles(tiles, TILES[size], colors, row / this.shown.options.rows, duration);
  }
}

define('tetris-callout', TetrisCallout);
provide('celebrations');
