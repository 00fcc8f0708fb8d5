import { COLOR_STYLES } from '../../../ui/plain/color-styles.js';
import { css } from '../../../ui/plain/sheets.js';
import { INK_STYLES } from '../picture/ink-styles.js';

export const STYLES =
  COLOR_STYLES +
  'path{stroke-opacity:1}' +
  INK_STYLES +
  css`
    :host {
      display: inline-block;
      max-width: 100%;
      vertical-align: middle;
      break-inside: avoid;
    }
    :host([hidden]),
    [hidden] {
      display: none !important;
    }
    .root {
      display: flex;
      flex-direction: column;
      height: 100%;
    }
    svg {
      width: auto;
      min-width: 100%;
      max-width: 100%;
      height: 100%;
      min-height: 0;
      /* Dark Reader darkens the well only if its colour is given apart from the image. */
      background-color: var(--_well);
      background-image: var(--tetris-image-well, none);
      background-position: center;
      background-size: cover;
      stroke-opacity: 0.12;
    }
    /* Dark Reader makes every line as bright as text. Its variable is no opacity, so there the grid inherits the faint one. */
    .ink-grid {
      stroke-opacity: var(--darkreader-neutral-text, 1);
    }
    .panel {
      all: initial;
      display: block;
      min-width: 150px;
      border: 1px solid var(--_line);
      background: var(--_panel);
      color: var(--_text);
      font: 13px / 1.4 var(--tetris-font, ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace);
      visibility: inherit;
    }
    svg ~ .panel {
      border-top: 0;
    }
    .pager {
      display: flex;
      align-items: center;
      justify-content: space-between;
      white-space: nowrap;
    }
    button {
      min-width: 44px;
      min-height: 44px;
      padding: 0 8px;
      border: 0;
      background: none;
      color: inherit;
      font: inherit;
      cursor: pointer;
      touch-action: manipulation;
    }
    button:hover {
      background: #8883;
    }
    .pager button {
      font-size: 22px;
    }
    [aria-disabled='true'] {
      opacity: 0.35;
      cursor: default;
    }
    :focus-visible {
      outline: 2px solid var(--_accent);
    }
    button:focus-visible {
      outline-offset: -2px;
    }
    .play {
      width: 100%;
      color: var(--_accent);
      font-weight: bold;
    }
    p {
      /* It takes the picture's width, and adds none. */
      box-sizing: border-box;
      width: 0;
      min-width: 100%;
      margin: 0;
      padding: 8px;
      overflow-wrap: anywhere;
      white-space: pre-wrap;
    }
    .caption {
      min-width: max(100%, 150px);
      padding: 6px 0;
      font-size: 14px;
      text-align: center;
    }
    p:empty {
      padding: 0;
    }
    .error p {
      width: auto;
      max-width: 40ch;
      border-left: 3px solid var(--_piece-z);
    }
    .spoken {
      display: block;
      width: 1px;
      height: 1px;
      margin: -1px 0 0;
      overflow: hidden;
      white-space: nowrap;
      contain: strict;
    }
    @media not print {
      .playing {
        width: 440px;
        max-width: 100%;
      }
      .playing svg,
      .playing .pager {
        display: none;
      }
      .playing .panel {
        border: 1px solid var(--_line);
      }
    }
    tetris-game {
      display: block;
      height: min(520px, 80svh);
    }
    @media print {
      .root .panel {
        background: none;
        color: #000;
      }
      .pager {
        justify-content: center;
      }
      button,
      tetris-game {
        display: none;
      }
    }
    @media (forced-colors: active) {
      svg {
        background: Canvas;
      }
    }
  `;

/** A height that suits a small picture in a line of text would make an error spill over the article. */
export const ERROR_STYLES = STYLES + ':host{height:auto!important}';
