import { css, html, nothing, type TemplateResult } from 'lit';
import {
  isSettingsOpen,
  offersHints,
  showsReplay,
  showsTouchControls,
  themeOf,
  wantsTouchControls,
} from '../store/effective-settings.js';
import type { GameStore } from '../store/game-store.js';
import type { GameHost } from './controllers/game-controller.js';
import { legendStyles, renderLegend } from './legend.js';
import { forwardScreenSlots, isScreenContent } from './screens/screen-slots.js';
import { layoutStyles } from './styles/layout.js';
import { partStyles } from './styles/shared.js';
import { themeStyles } from './styles/themes.js';

const liveRegionStyles = css`
  [role='status'] {
    position: absolute;
    inset: 0 auto auto 0;
    width: 1px;
    height: 1px;
    contain: strict;
    opacity: 0;
  }
`;

export const gameStyles = [partStyles, themeStyles, layoutStyles, legendStyles, liveRegionStyles];

function classes(names: Record<string, unknown>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(' ');
}

function renderPlaybackBar({ session }: GameStore): TemplateResult | typeof nothing {
  return session.playback ? html`<tetris-playback exportparts="button"></tetris-playback>` : nothing;
}

/** The room below the well, in pixels. */
const BAR_HEIGHTS = { controls: 112, playback: 48, hints: 62, touchHints: 70 };

function renderHints(store: GameStore): TemplateResult | typeof nothing {
  return offersHints(store) && !showsReplay(store) ? html`<tetris-hints exportparts="button"></tetris-hints>` : nothing;
}

function renderStage(store: GameStore): TemplateResult {
  const { walls } = store.shown.presentation;
  const { columns, rows } = store.shown.options;
  const isTouch = showsTouchControls(store);
  const showsLegend = !showsReplay(store) && !store.surroundings.isTouchDevice;
  return html`
    <div class=${classes({ stage: true, walls, low: columns > 1.4 * rows })}>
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
      ${renderHints(store)}
      ${isTouch ? html`<tetris-controls part="controls" exportparts="button"></tetris-controls>` : nothing}
      ${renderPlaybackBar(store)}
    </div>
  `;
}

/** The slots are there even while they are empty, to tell when the page fills one. */
function renderOwnLayout(store: GameStore): TemplateResult {
  const screens = store.surroundings.hasFloatingScreens
    ? html`<tetris-overlay class="floating" part="overlay" exportparts="button"
        >${forwardScreenSlots()}</tetris-overlay
      >`
    : html`<div hidden>${forwardScreenSlots()}</div>`;
  return html`${screens}${renderHints(store)}${renderPlaybackBar(store)}`;
}

/** What the styles need to know of the well's size, and of the room that the element keeps below the well. */
function shapeOf(store: GameStore): string {
  const { columns, rows } = store.shown.options;
  const flatness = Math.min(1, (1.2 * rows) / columns);
  const isTouch = wantsTouchControls(store);
  const hints = offersHints(store) ? BAR_HEIGHTS[isTouch ? 'touchHints' : 'hints'] : 0;
  // A replay of the game just played takes the place of the buttons, and the page must not jump for it.
  const isReplayPage = showsReplay(store) && !store.session.reviewed;
  const kept = isReplayPage ? BAR_HEIGHTS.playback : hints + (isTouch ? BAR_HEIGHTS.controls : 0);
  const ofHints = showsReplay(store) ? 0 : hints;
  return `--_columns:${columns};--_rows:${rows};--_flatness:${flatness};--_kept:${kept}px;--_hints:${ofHints}px`;
}

export function ownLayoutOf(game: HTMLElement): Element | undefined {
  return [...game.children].find(({ slot }) => slot === 'layout');
}

function noticeContent(store: GameStore, game: GameHost): void {
  store.setSurroundings({ hasFloatingScreens: !!ownLayoutOf(game) && [...game.children].some(isScreenContent) });
  game.requestUpdate();
}

/** The shadow tree of `<tetris-game>`: its own arrangement of the parts, or the page's. */
export function renderGame(store: GameStore, game: GameHost): TemplateResult {
  const { surroundings, texts, page } = store;
  const isOwnLayout = !!ownLayoutOf(game);
  const hasDialog = isSettingsOpen(store);
  const box = classes({
    box: true,
    'own-layout': isOwnLayout,
    rtl: surroundings.isRightToLeft,
    live: store.session.allows('press'),
    touch: showsTouchControls(store),
    replay: showsReplay(store),
  });
  // The page's own messages are in the page's language.
  const language = Object.keys(page.values.messages).length ? nothing : texts.language;
  return html`
    <div class=${box} .style=${shapeOf(store)} @slotchange=${() => noticeContent(store, game)}>
      <div class="sizer" ?hidden=${isOwnLayout}></div>
      <div
        class="root frame themed ${themeOf(store)}"
        role="application"
        tabindex=${hasDialog ? -1 : 0}
        aria-label=${texts.get('label')}
        lang=${language}
        @focus=${() => store.setSurroundings({ hasAllKeys: true })}
        @blur=${() => store.setSurroundings({ hasAllKeys: false })}
      >
        <div class="content" ?inert=${hasDialog}>
          <slot name="layout"></slot>
          ${isOwnLayout ? renderOwnLayout(store) : renderStage(store)}
        </div>
        ${hasDialog ? html`<tetris-settings exportparts="button"></tetris-settings>` : nothing}
        <div role="status" aria-live="polite"></div>
      </div>
    </div>
  `;
}
