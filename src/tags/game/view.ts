import { html, nothing, type TemplateResult } from 'lit';
import { offersHints, showsReplay, wantsTouchControls } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';
import type { GameHost } from '../../ui/controllers/game-controller.js';
import { boxClasses, classes, renderFrame, renderPlaybackBar, renderTouchControls } from '../../ui/frame.js';
import { legendStyles, renderLegend } from '../../ui/legend.js';
import { forwardScreenSlots, isScreenContent } from '../../ui/screens/screen-slots.js';
import { frameStyles } from '../../ui/styles/frame.js';
import { hostStyles } from '../../ui/styles/host.js';
import { layoutStyles } from './styles.js';
import { partStyles } from '../../ui/styles/shared.js';
import { themeStyles } from '../../ui/styles/themes.js';

export const gameStyles = [partStyles, themeStyles, hostStyles, frameStyles, layoutStyles, legendStyles];

/** The room below the well, in pixels. */
const BAR_HEIGHTS = { controls: 112, playback: 126, hints: 62, touchHints: 70 };

function renderHints(store: Store): TemplateResult | typeof nothing {
  return offersHints(store) && !showsReplay(store) ? html`<tetris-hints exportparts="button"></tetris-hints>` : nothing;
}

function renderStage(store: Store): TemplateResult {
  const { walls } = store.shown.presentation;
  const { columns, rows } = store.shown.options;
  const showsLegend = !showsReplay(store) && !store.environment.isTouchDevice;
  return html`
    <div class=${classes({ stage: true, walls, low: columns > 1.4 * rows, short: rows < 16 })}>
      <div class="ruler"></div>
      <div class="left">
        <tetris-hold part="hold"></tetris-hold>
        <tetris-stats part="stats"></tetris-stats>
      </div>
      <tetris-board part="board" exportparts="overlay, button">${forwardScreenSlots()}</tetris-board>
      <div class="right">
        <tetris-next part="next"></tetris-next>
        <div class="legend">${showsLegend ? renderLegend(store) : nothing}</div>
        <tetris-toolbar part="toolbar" exportparts="button"></tetris-toolbar>
      </div>
      ${renderHints(store)} ${renderTouchControls(store)} ${renderPlaybackBar(store)}
    </div>
  `;
}

/** The slots are rendered even while they are empty, so that `slotchange` reports when the page fills one. */
function renderOwnLayout(store: Store): TemplateResult {
  const screens = store.environment.hasFloatingScreens
    ? html`<tetris-overlay class="floating" part="overlay" exportparts="button"
        >${forwardScreenSlots()}</tetris-overlay
      >`
    : html`<div hidden>${forwardScreenSlots()}</div>`;
  return html`${screens}${renderHints(store)}${renderPlaybackBar(store)}`;
}

/** What the styles need to know of the well's size, and of the room that the element keeps below the well. */
function sizeVariables(store: Store): string {
  const { columns, rows } = store.shown.options;
  const flatness = Math.min(1, (1.2 * rows) / columns);
  const isTouch = wantsTouchControls(store);
  const hints = offersHints(store) ? BAR_HEIGHTS[isTouch ? 'touchHints' : 'hints'] : 0;
  // A replay of the game just played takes the place of the buttons, and the page must not jump for it.
  const isReplayPage = showsReplay(store) && !store.session.isReviewing;
  const kept = isReplayPage ? BAR_HEIGHTS.playback : hints + (isTouch ? BAR_HEIGHTS.controls : 0);
  const hintsHeight = showsReplay(store) ? 0 : hints;
  return `--_columns:${columns};--_rows:${rows};--_headroom:${store.shown.presentation.headroom};--_flatness:${flatness};--_kept:${kept}px;--_hints:${hintsHeight}px`;
}

function hasOwnLayout(game: HTMLElement): boolean {
  return [...game.children].some(({ slot }) => slot === 'layout');
}

function noticeContent(store: Store, game: GameHost): void {
  const hasScreenContent = [...game.children].some(isScreenContent);
  // Only the game's own shadow tree can slot in the page's content for a screen, so then the screens float there.
  const hasFloatingScreens = hasOwnLayout(game) && hasScreenContent;
  store.setEnvironment({ hasOwnLayout: hasOwnLayout(game), hasScreenContent, hasFloatingScreens });
  game.requestUpdate();
}

/** The shadow tree of `<tetris-game>`: its own arrangement of the parts, or the page's. */
export function renderGame(store: Store, game: GameHost): TemplateResult {
  const isOwnLayout = hasOwnLayout(game);
  const box = classes({ 'own-layout': isOwnLayout });
  const content = html`<slot name="layout"></slot>${isOwnLayout ? renderOwnLayout(store) : renderStage(store)}`;
  return html`
    <div
      class="${boxClasses(store)} ${box}"
      .style=${sizeVariables(store)}
      @slotchange=${() => noticeContent(store, game)}
    >
      <div class="sizer" ?hidden=${isOwnLayout}></div>
      ${renderFrame(store, content)}
    </div>
  `;
}
