import { css, unsafeCSS } from 'lit';
import { PALETTE_DECLARATIONS } from '../../browser/render/palette.js';

/** `.root` shuts out everything that the page's text styles would pass down. */
export const partStyles = css`
  :host {
    display: block;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :where(.root) {
    all: initial;
    display: block;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: inherit;
    /* Chrome keeps the language here, and needs it for Turkish capitals and to tell Japanese glyphs from Chinese. */
    -webkit-locale: inherit;
    font: var(--_font-size, 13px) / 1.3 var(--_font);
    font-variant-numeric: tabular-nums;
    color: var(--_text);
    text-align: var(--_text-align, start);
    cursor: default;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    text-size-adjust: none;
  }
  .rtl {
    --_direction: rtl;
  }
  /* The frame is left out, so that a page's own layout inside it keeps the page's direction. */
  :where(.root:not(.frame)) {
    direction: var(--_direction);
  }
  /* Arabic letters join, which spacing and a fixed width both spoil. */
  :lang(ar) {
    letter-spacing: 0 !important;
  }
  .root:lang(ar) {
    font-family: var(--tetris-font, system-ui, sans-serif);
  }
  /* These scripts have finer detail than capitals do. */
  .root:is(:lang(ar), :lang(ja), :lang(ko), :lang(zh)) {
    --_least-label: 11px;
  }
  .root:lang(ja) {
    line-break: strict;
    word-break: auto-phrase;
  }
  .root:lang(ko) {
    word-break: keep-all;
  }
  /* Keeps "800 ms" in order on a right-to-left page. */
  dd {
    unicode-bidi: plaintext;
  }
  :where(*) {
    box-sizing: border-box;
    margin: 0;
  }
  .panel {
    background: var(--_panel);
    outline: 1px solid var(--_line);
    border-radius: var(--_radius);
  }
  .label {
    font-size: clamp(var(--_least-label, 9px), var(--_cell) * 0.38, 15px);
    letter-spacing: 0.08em;
    text-transform: uppercase;
    color: var(--_muted);
  }
  kbd {
    padding: 0.05em 0.4em;
    border: 1px solid var(--_line);
    border-bottom-width: 2px;
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_panel);
    font: inherit;
    color: var(--_text);
  }
  button,
  select {
    min-height: var(--_target, 32px);
    padding: 0 0.7em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_panel);
    font: inherit;
    color: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  /* Safari zooms the page to a field whose text is smaller. */
  @media (any-pointer: coarse) {
    input,
    select {
      font-size: 16px !important;
    }
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--_accent);
    }
  }
  .primary {
    border-color: var(--_accent);
    background: var(--_accent);
    font-weight: 700;
    color: var(--_on-accent);
  }
  /* The browser puts the system's background behind all text, which would hide this button's label. */
  @media (forced-colors: active) {
    .primary {
      background: none;
      color: var(--_accent);
    }
  }
  :focus-visible {
    outline: 2px solid var(--_text);
    outline-offset: 1px;
  }
  svg {
    display: block;
    margin: auto;
    width: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  /* Nobody can press anything on paper. These keep their room, so that the canvases keep their sizes. */
  @media print {
    button,
    .legend {
      visibility: hidden;
    }
  }
`;

export const canvasStyles = css`
  /* A canvas fits any room, so its panel gives way when there is too little. */
  .panel {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  canvas {
    position: absolute;
    inset: 0;
    margin: auto;
    width: 0;
    height: 0;
    forced-color-adjust: none;
    ${unsafeCSS(PALETTE_DECLARATIONS)}
  }
  /* Printing waits neither for a transition, nor for a canvas to be painted again at the paper's size. */
  @media print {
    canvas {
      transition: none;
      max-width: 100%;
      max-height: 100%;
      object-fit: contain;
    }
  }
`;
