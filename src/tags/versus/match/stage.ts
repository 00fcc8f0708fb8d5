import { html, nothing, type TemplateResult } from 'lit';
import type { VersusStore } from './versus.js';
import { boxClasses, classes, renderFrame, renderPlaybackBar, renderTouchControls } from '../../../ui/frame.js';
import { renderLegend } from '../../../ui/legend.js';
import { versusScreenOf } from './screens.js';
import { isAgainstBot, roundName, scoreText, seatName } from './words.js';

function renderSeat(store: VersusStore, seat: number): TemplateResult {
  return html`
    <div class="seat ${seat ? 'second-seat' : 'first-seat'}" role="group" aria-label=${seatName(store, seat)}>
      <tetris-hold part="hold" .seat=${seat}></tetris-hold>
      <tetris-board part="board" .seat=${seat}></tetris-board>
      <tetris-next part="next" .seat=${seat}></tetris-next>
      <tetris-tally .seat=${seat}></tetris-tally>
    </div>
  `;
}

/** Over the review of a round, the match's score would mislead, so the round's name takes its place. */
function renderScore(store: VersusStore): TemplateResult {
  const { session, kind } = store;
  return html`
    <div class="panel score" part="stats">
      <span class="label" dir="auto" .textContent=${seatName(store, 0)}></span>
      <b
        .textContent=${kind.online?.presenter.score ?? (session.isReviewing ? roundName(store) : scoreText(store, kind.wins))}
      ></b>
      <span class="label" dir="auto" .textContent=${seatName(store, 1)}></span>
    </div>
  `;
}

function renderMenu({ page, features, texts, kind }: VersusStore): TemplateResult | typeof nothing {
  if (!page.values.menu || kind.wantsOnline || features.states.opponents === 'failed') return nothing;
  return html`<tetris-opponents slot="ready"><span .textContent=${texts.get('loading')}></span></tetris-opponents>`;
}

function renderKeys(store: VersusStore): TemplateResult | typeof nothing {
  const { players, environment, session, kind } = store;
  if (kind.online?.presenter.hidesKeys) return nothing;
  if (environment.isTouchDevice || (session.phase !== 'ready' && session.phase !== 'paused')) return nothing;
  const renderPlayer = (_: unknown, seat: number): TemplateResult => html`
    <div>
      <div class="label" ?hidden=${players.length === 1} .textContent=${seatName(store, seat)}></div>
      ${renderLegend(store, seat)}
    </div>
  `;
  return html`<div class="keys legend" slot=${session.phase}>${players.map(renderPlayer)}</div>`;
}

/** The shadow tree of a match: the score, the two seats, and one layer of screens over both. */
export function renderVersus(store: VersusStore): TemplateResult {
  const { kind, session, players } = store;
  const room = kind.online?.presenter;
  const isSolo = isAgainstBot(store) || (kind.wantsOnline && session.status === 'loading');
  const kinds = { stage: true, solo: isSolo, pair: players.length > 1, ...room?.classes };
  const stage = html`
    <div class=${classes(kinds)}>
      <div class="ruler"></div>
      <div class="head">
        ${renderScore(store)}${room?.renderTools()}<tetris-toolbar part="toolbar" exportparts="button"></tetris-toolbar>
      </div>
      <div class="seats">
        ${renderSeat(store, 0)} ${renderSeat(store, 1)} ${room?.renderNote()}
        <tetris-overlay part="overlay" exportparts="button" .screenOf=${versusScreenOf}
          >${renderMenu(store)}${room?.renderPanel()}${renderKeys(store)}</tetris-overlay
        >
      </div>
      ${renderTouchControls(store)} ${renderPlaybackBar(store)}
    </div>
  `;
  return html`<div class=${boxClasses(store)}>${renderFrame(store, stage)}</div>`;
}
