import { COLOR_STYLES } from './color-styles.js';
import { css } from './sheets.js';

/** What the editor, the leaderboard and the lesson look like before their own styles. `.root` shuts out the page's. */
export const BASE_STYLES =
  COLOR_STYLES +
  css`
    :host {
      display: block;
      min-width: 0;
    }
    :host([hidden]),
    [hidden] {
      display: none !important;
    }
    * {
      box-sizing: border-box;
      margin: 0;
    }
    .root {
      all: initial;
      display: block;
      visibility: inherit;
      pointer-events: inherit;
      -webkit-locale: inherit;
      font: 14px / 1.3 var(--tetris-font, ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace);
      font-variant-numeric: tabular-nums;
      color: var(--_text);
      color-scheme: dark;
      text-size-adjust: none;
      --_faint: color-mix(in srgb, var(--_text) 68%, var(--_panel));
      --_corner: 6px;
    }
    .root[dir] {
      direction: rtl;
    }
    /* Arabic letters join, which spacing and a fixed width both spoil. */
    .root:lang(ar) {
      font-family: var(--tetris-font, system-ui, sans-serif);
    }
    :lang(ar) {
      letter-spacing: 0 !important;
    }
    .light {
      color-scheme: light;
    }
    @media (prefers-color-scheme: light) {
      .auto {
        color-scheme: light;
      }
    }
    .retro {
      --_corner: 0px;
    }
    .contrast {
      --_faint: var(--_text);
    }
    .panel,
    dialog {
      border: 1px solid var(--_line);
      border-radius: calc(var(--_corner) * 1.5);
      background: var(--_background);
      color: inherit;
    }
    dialog::backdrop {
      background: #000a;
    }
    button,
    input,
    select,
    textarea {
      min-width: 44px;
      min-height: 44px;
      padding: 0 12px;
      border: 1px solid var(--_line);
      border-radius: var(--_corner);
      background: var(--_panel);
      font: inherit;
      color: inherit;
      touch-action: manipulation;
    }
    button {
      cursor: pointer;
    }
    /* Safari zooms the page to a field whose text is smaller. */
    @media (any-pointer: coarse) {
      input,
      select,
      textarea {
        font-size: 16px;
      }
    }
    @media (hover: hover) {
      button:not(:disabled, [aria-disabled]):hover {
        border-color: var(--_accent);
      }
    }
    :focus-visible {
      outline: 2px solid var(--_text);
      outline-offset: 1px;
    }
    .primary {
      border-color: var(--_accent);
      background: var(--_accent);
      font-weight: 700;
      color: var(--tetris-on-accent, var(--_well));
    }
    /* The browser puts the system's background behind all text, which would hide this button's label. */
    @media (forced-colors: active) {
      .primary {
        background: none;
        color: var(--_accent);
      }
    }
    /* Only a screen reader shows it. */
    .spoken {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  `;
