import { css, html, nothing, type TemplateResult } from 'lit';
import { isSettingsOpen, showsReplay, showsTouchControls, themeOf } from '../store/effective-settings.js';
import type { GameStore } from '../store/game-store.js';
import { legendStyles, renderLegend } from './legend.js';
import { layoutStyles } from './styles/layout.js';
import { partStyles } from './styles/shared.js';
import { themeStyles } from './styles/themes.js';
import { renderToolbar, toolbarStyles } from './toolbar.js';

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

export const gameStyles = [partStyles, themeStyles, layoutStyles, legendStyles, toolbarStyles, liveRegionStyles];

function classes(names: Record<string, unknown>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(' ');
}

function renderPlaybackBar({ session }: GameStore): TemplateResult | typeof nothing {
  return session.playback ? html`<tetris-playback exportparts="button"></tetris-playback>` : nothing;
}

function renderStage(store: GameStore, game: HTMLElement): TemplateResult {
  const { walls } = store.shown.presentation;
  const isTouch = showsTouchControls(store);
  const showsLegend = !showsReplay(store) && !store.surroundings.isTouchDevice;
  return html`
    <div class=${classes({ stage: true, walls })}>
      <div class="ruler"></div>
      <div class="left">
        <tetris-hold part="hold"></tetris-hold>
        <tetris-stats part="stats"></tetris-stats>
      </div>
      <tetris-board part="board" exportparts="overlay, button"></tetris-board>
      <div class="right">
        <tetris-next part="next"></tetris-next>
        <div class="legend">${showsLegend ? renderLegend(store) : nothing}</div>
        ${renderToolbar(store, game)}
      </div>
      ${isTouch ? html`<tetris-controls part="controls" exportparts="button"></tetris-controls>` : nothing}
      ${renderPlaybackBar(store)}
    </div>
  `;
}

export function ownLayoutOf(game: HTMLElement): Element | undefined {
  return [...game.children].find(({ slot }) => slot === 'layout');
}

/** The shadow tree of `<tetris-game>`: its own arrangement of the parts, or the page's. */
export function renderGame(store: GameStore, game: HTMLElement, onLayoutChange: () => void): TemplateResult {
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
    <div class=${box}>
      <div class="sizer" ?hidden=${isOwnLayout}></div>
      <div
        class="root frame ${themeOf(store)}"
        role="application"
        tabindex=${hasDialog ? -1 : 0}
        aria-label=${texts.get('label')}
        lang=${language}
        @focus=${() => store.setSurroundings({ hasAllKeys: true })}
        @blur=${() => store.setSurroundings({ hasAllKeys: false })}
      >
        <div class="content" ?inert=${hasDialog}>
          <slot name="layout" @slotchange=${onLayoutChange}></slot>
          ${isOwnLayout ? renderPlaybackBar(store) : renderStage(store, game)}
        </div>
        ${hasDialog ? html`<tetris-settings exportparts="button"></tetris-settings>` : nothing}
        <div role="status" aria-live="polite"></div>
      </div>
    </div>
  `;
}
