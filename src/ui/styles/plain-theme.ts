import { COLOR_NAMES, SYSTEM_COLORS, THEME_COLORS } from '../../browser/render/theme-colors.js';

/** The build minifies a template with this tag. */
const css = String.raw;

/** The page's `--tetris-*` wins over the theme. */
const colors = (values: readonly string[]): string =>
  COLOR_NAMES.map((name, at) => `--_${name}:var(--tetris-${name},${values[at]});`).join('');
const themes = Object.entries(THEME_COLORS).map(([theme, values]) => `.${theme}{${colors(values)}}`);
const systemColors = COLOR_NAMES.map((name, at) => `--_${name}:${SYSTEM_COLORS[at] ?? 'CanvasText'};`);

/** For a tag without Lit: the colours, and what shuts out the page's text styles. */
export const THEME_STYLES =
  themes.join('') +
  css`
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
    .auto {
      ${colors(THEME_COLORS.dark)}
    }
    .light {
      color-scheme: light;
    }
    .retro {
      --_corner: 0px;
    }
    .contrast {
      --_faint: var(--_text);
    }
    @media (prefers-color-scheme: light) {
      .auto {
        ${colors(THEME_COLORS.light)}
        color-scheme: light;
      }
    }
    @media print {
      .root {
        ${colors(THEME_COLORS.light)}
      }
    }
    @media (forced-colors: active) {
      .root {
        ${systemColors.join('')}
      }
    }
  `;
