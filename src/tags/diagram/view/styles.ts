import { INKS, paintOf } from '../picture/layers.js';
import { COLOR_NAMES, SYSTEM_COLORS, THEME_COLORS } from '../../../browser/render/theme-colors.js';

/** The build minifies a template with this tag. */
const css = String.raw;

/** The page's `--tetris-*` wins over the theme. */
const colors = (values: readonly string[]): string =>
  COLOR_NAMES.map((name, at) => `--_${name}:var(--tetris-${name},${values[at]});`).join('');
const themes = Object.entries(THEME_COLORS).map(([theme, values]) => `.${theme}{${colors(values)}}`);
const systemColors = COLOR_NAMES.map((name, at) => `--_${name}:${SYSTEM_COLORS[at] ?? 'CanvasText'};`);
const inks = Object.entries(INKS).map(([name, ink]) => {
  const paint = paintOf(ink, (color) => `var(--_${color})`).map((declaration) => declaration.join(':'));
  return `.ink-${name}{${paint.join(';')}}`;
});

export const STYLES =
  [...themes, 'path{stroke-opacity:1}', ...inks].join('') +
  css`
    :host {
      display: inline-block;
      max-width: 100%;
      vertical-align: middle;
      break-inside: avoid;
    }
    :host([hidden]),
    [hidden],
    [class*='pattern'] {
      display: none !important;
    }
    .root {
      display: flex;
      flex-direction: column;
      height: 100%;
    }
    .auto {
      ${colors(THEME_COLORS.dark)}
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
    .contrast [class*='pattern'] {
      display: inline !important;
    }
    @media (prefers-color-scheme: light) {
      .auto {
        ${colors(THEME_COLORS.light)}
      }
    }
    @media print {
      .root {
        ${colors(THEME_COLORS.light)}
      }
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
    @media print, (forced-colors: active) {
      [class*='pattern'] {
        display: inline !important;
      }
    }
    @media (forced-colors: active) {
      .root {
        ${systemColors.join('')}
      }
      svg {
        background: Canvas;
      }
      .ink-light,
      .ink-shade {
        display: none;
      }
      .ink-piece,
      .ink-full {
        stroke: Highlight;
      }
    }
  `;

/** A height that suits a small picture in a line of text would make an error spill over the article. */
const ERROR_STYLES = ':host{height:auto!important}';

/** A constructed sheet passes a strict policy, but works only in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet[]>();

export function adoptStyles(root: ShadowRoot, isError: boolean): void {
  const { ownerDocument, adoptedStyleSheets: adopted } = root;
  const view = ownerDocument.defaultView;
  if (!view) return;
  if (!sheets.has(ownerDocument)) {
    const made = [STYLES, ERROR_STYLES].map((text) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(text);
      return sheet;
    });
    sheets.set(ownerDocument, made);
  }
  const wanted = sheets.get(ownerDocument)!.slice(0, isError ? 2 : 1);
  if (adopted.at(-1) !== wanted.at(-1)) root.adoptedStyleSheets = wanted;
}
