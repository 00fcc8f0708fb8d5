import { css, unsafeCSS } from 'lit';
import { PICTURE_NAMES } from '../../render/pictures.js';
import { partStyles } from './shared.js';

// prettier-ignore
const NAMES = [
  'background', 'panel', 'well', 'grid', 'line', 'text', 'accent', 'garbage',
  'piece-i', 'piece-o', 'piece-t', 'piece-s', 'piece-z', 'piece-j', 'piece-l',
];

/** In the order of `NAMES`. */
// prettier-ignore
const THEMES = {
  dark: [
    '#0d0f12', '#14161c', '#090a0d', '#15181f', '#272c38', '#e7eaf1', '#3ed6c0', '#646b7c',
    '#3fcfdd', '#e6b73c', '#a765e6', '#68d06a', '#e26363', '#5c8cf0', '#ef913c',
  ],
  light: [
    '#eceef2', '#f9fafc', '#ffffff', '#eceef3', '#cdd2dc', '#171a21', '#067063', '#868d9c',
    '#139fb0', '#cf9a08', '#9750dc', '#38a340', '#d94a4a', '#3f72e0', '#e0741a',
  ],
  retro: [
    '#10102c', '#000000', '#000000', '#12122a', '#7878c8', '#fcfcfc', '#f8d848', '#8c8c8c',
    '#38bcf8', '#f8c018', '#c848e8', '#48c828', '#f03820', '#3868f8', '#f88020',
  ],
  contrast: [
    '#000000', '#000000', '#000000', '#303030', '#ffffff', '#ffffff', '#ffee00', '#aaaaaa',
    '#33ffff', '#ffee33', '#f088ff', '#44ee55', '#ff6b6b', '#77aaff', '#ffa033',
  ],
};

const SYSTEM_COLORS = ['Canvas', 'Canvas', 'Canvas', 'Canvas', 'CanvasText', 'CanvasText', 'Highlight', 'GrayText'];

const IMAGES = [...Object.values(PICTURE_NAMES), 'well'].map((name) => `image-${name}`);

const themeRules = Object.entries(THEMES).map(
  ([theme, colors]) => `.${theme}{${NAMES.map((name, at) => `--_theme-${name}:${colors[at]};`).join('')}}`,
);
/** The page's `--tetris-*` wins over the theme. The rest of the styles use the outcome, `--_*`. */
const outcomes = [...NAMES, ...IMAGES].map((name) => `--_${name}:var(--tetris-${name},var(--_theme-${name},none));`);
const forcedColors = [
  ...NAMES.map((name, at) => `--_${name}:${SYSTEM_COLORS[at] ?? 'CanvasText'};`),
  ...IMAGES.map((name) => `--_${name}:none;`),
];

export const themeStyles = css`
  ${unsafeCSS(themeRules.join(''))}
  .themed {
    ${unsafeCSS(outcomes.join(''))}
    --_on-accent: var(--tetris-on-accent, var(--_well));
    --_muted: color-mix(in srgb, var(--_text) 68%, var(--_panel));
    --_radius: 6px;
    --_font: var(--tetris-font, ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace);
    --_cell: 24px;
    --_pad: 10px;
    color-scheme: dark;
  }
  /* The well's colour made solid. One that is wholly clear adds nothing to the mix, which leaves the theme's. */
  @supports (color: rgb(from red r g b)) {
    .themed {
      --_on-accent: var(
        --tetris-on-accent,
        rgb(from color-mix(in srgb, var(--_well) 99.9%, var(--_theme-well)) r g b / 1)
      );
    }
  }
  .themed.light {
    color-scheme: light;
  }
  .themed.retro {
    --_radius: 0px;
  }
  .themed.contrast {
    --_muted: var(--_text);
  }
  .rtl {
    --_text-align: right;
  }
  @media (forced-colors: active) {
    .themed {
      ${unsafeCSS(forcedColors.join(''))}
    }
  }
`;

export const linkableStyles = [
  partStyles,
  themeStyles,
  css`
    .linked {
      display: contents;
    }
  `,
];
