import { css } from 'lit';
import { soloArrangement } from './solo-arrangement.js';

export const versusStyles = css`
  :host {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  /* Wide: each well has a column on either side. */
  .stage {
    --scale: 1;
    --_headroom: 1;
    --rows: 21;
    --side: 3.6;
    --across: calc(2 * (11 + 2 * var(--side)) + 1);
    --above: calc(var(--_target, clamp(26px, 6.5cqh, 40px)) + clamp(6px, 1.8cqh, 12px));
    --height: calc(var(--_cell) * var(--rows));
    --well: calc(var(--_cell) * 10);
    --rail: calc(var(--_cell) * var(--side));
    --_hints: 26px;
    --_count-margin: auto auto calc(var(--_cell) * 3);
    --_pad: calc(var(--_cell) * 0.25);
    --_label-align: center;
    --_tool-height: calc(var(--above) - clamp(6px, 1.8cqh, 12px));
    display: grid;
    grid-template: var(--above) calc(var(--height) + var(--_hints)) / calc(var(--_cell) * var(--across));
  }
  .head {
    display: flex;
    gap: 6px;
    height: var(--_tool-height);
  }
  tetris-toolbar {
    --_least-width: var(--_tool-height);
    flex: none;
  }
  .score {
    flex: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
    padding: 0 0.7em;
    line-height: 1.1;
    text-align: left;
  }
  .score .label {
    font-size: clamp(var(--_least-label, 9px), var(--_cell) * 0.55, 16px);
    color: var(--_text);
  }
  .score :first-child {
    text-align: right;
  }
  .stage:not(.solo) .score {
    justify-content: space-evenly;
  }
  .score b {
    font-size: max(14px, var(--_cell) * 0.9);
    white-space: nowrap;
    color: var(--_accent);
  }
  .seats {
    position: relative;
    display: flex;
    justify-content: space-between;
    height: var(--height);
  }
  .seat {
    position: relative;
    display: grid;
    grid-template: 'hold board next' minmax(0, 1fr) / var(--rail) var(--well) var(--rail);
    column-gap: var(--gap);
  }
  /* A finger steers only the first seat's piece. */
  .second-seat {
    pointer-events: none;
  }
  .solo .second-seat {
    --_well-edge: 1px solid var(--_line);
  }
  tetris-tally {
    grid-area: board;
    position: absolute;
    inset: 100% 0 auto;
  }
  /* They would stick out from under a screen's card. */
  .box:not(.live, .replay) tetris-tally {
    visibility: hidden;
  }
  tetris-hold {
    grid-area: hold;
  }
  tetris-next {
    grid-area: next;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  tetris-board {
    grid-area: board;
    width: var(--well);
    max-width: none;
    height: calc(var(--well) * 2.1);
  }
  /* A screen's words keep their size where the cells are small, and it may cover the score. */
  tetris-overlay {
    --_well: color-mix(in srgb, var(--_background) 80%, transparent);
    inset: -2px -2px calc(-2px - var(--_hints));
    --_cell: max(18px, var(--_well-cell));
    --_widest-sheet: 19em;
    --_sheet-align: center;
    --_sheet-width: min(19em, 100cqw - 2 * var(--margin) - var(--beside));
    --_sheet-height: calc(100cqh - 16px);
    direction: var(--_direction);
  }
  .pair tetris-overlay {
    --_widest-sheet: 29em;
  }

  .keys {
    display: flex;
    gap: 1.4em;
    font-size: 11px;
    text-align: start;
    pointer-events: none;
  }
  .keys > div {
    flex: 1;
    min-width: 0;
  }
  .keys dl {
    gap: 3px;
    line-height: 1.15;
  }
  .keys dt {
    white-space: normal;
  }
  .keys .label {
    margin-bottom: 4px;
    color: var(--_accent);
  }
  @container (height < 396px) {
    .keys {
      display: none;
    }
  }

  /* The score spans the wells, and each name is over its own. */
  @container (aspect-ratio >= 1.55) and (height >= 440px) {
    .head {
      display: grid;
      grid-template-columns: max(var(--rail), 86px) 1fr max(var(--rail), 86px);
      gap: var(--gap);
    }
    .stage .head .score {
      grid-column: 2;
      justify-content: space-between;
    }
    .score .label {
      width: calc(var(--well) - 1.4em);
      text-align: center;
    }
    tetris-toolbar {
      --_least-width: 24px;
    }
    .touch tetris-toolbar {
      justify-self: end;
    }
  }
  /* The pieces share one rail. */
  @container (aspect-ratio < 1.55) {
    .stage {
      --side: 3.2;
      --across: calc(2 * (10.5 + var(--side)) + 1);
    }
    .seat {
      grid-template: 'board hold' auto 'board next' minmax(0, 1fr) / var(--well) var(--rail);
    }
  }
  @container (aspect-ratio < 1.08) {
    ${soloArrangement('.stage.solo')}
  }
  /* A rail is too slim for a word, and the wells are too low for a card. */
  @container (width < 480px) {
    .pair tetris-overlay {
      top: calc(-2px - var(--above));
      --_sheet-width: min(29em, 100cqw - 8px);
    }
    .stage:not(.solo) {
      --_titles: none;
    }
  }
  /* The toolbar leaves no room for two names. */
  @container (width < 280px) {
    .stage:not(.solo) .score .label,
    .score .label:first-child {
      display: none;
    }
  }
  @container (width < 280px) or (height < 380px) {
    .stage {
      --_titles: none;
    }
  }
  /* A phone on its side. */
  @container (height < 440px) {
    tetris-overlay {
      top: calc(-2px - var(--above));
    }
    ${soloArrangement('.touch .stage.solo')}
  }
  /* With the buttons in the corners, height is scarce and there is room beside the wells. */
  @container (aspect-ratio > 1.3) {
    .touch .stage {
      --_hints: 0px;
      --_tally-flow: column;
    }
    .touch tetris-tally {
      grid-area: auto;
      inset: 0 calc(100% + 12px) auto auto;
    }
    .touch .second-seat tetris-tally {
      inset: calc(100% - var(--height)) auto auto calc(100% + 12px + var(--_cell));
    }
    /* A card grows only as far as the buttons, which take up to 176px on each side. */
    .touch tetris-overlay {
      --_widest-sheet: 27em;
      --_sheet-width: max(19em, 100cqw - 352px);
      --_button-share: 28%;
    }
  }
  /* A phone upright. A card covers the buttons and not the toolbar, which is the way out of full screen. */
  @container (aspect-ratio <= 1.3) {
    .touch .stage tetris-overlay {
      --_sheet-height: 0px;
      inset: -2px -2px calc(-2px - var(--_hints) - var(--below));
      z-index: 1;
    }
  }
  /* The names need the room, and Settings has the switch too. */
  @container (width < 380px) {
    .touch .stage {
      --_mute: none;
    }
  }
  /* With the buttons hidden, the width would hold the well back. So the bot's well and the pieces share one rail. */
  @container (aspect-ratio < 0.7) {
    .touch.bare .stage.solo {
      --across: 14.5;
    }
    .touch.bare .solo .first-seat {
      grid-template:
        'board hold' auto
        'board next' minmax(0, 1fr)
        'board .' calc(var(--_cell) * 8.4)
        / var(--well) minmax(0, 1fr);
    }
    .touch.bare .solo .second-seat {
      --well: calc(var(--_well-cell) * 4);
    }
  }
  @container (width < 700px) {
    .stage {
      --_tally-flow: column;
    }
  }
`;
