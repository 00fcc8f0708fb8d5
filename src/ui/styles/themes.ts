import { css, unsafeCSS } from 'lit';
import { COLOR_NAMES, SYSTEM_COLORS, THEME_COLORS } from '../../browser/render/theme-colors.js';
import { PICTURE_NAMES } from '../../browser/render/palette.js';
import { partStyles } from './shared.js';

const IMAGES = [...Object.values(PICTURE_NAMES), 'well'].map((name) => `image-${name}`);

const declarationsOf = (colors: readonly string[]): string =>
  COLOR_NAMES.map((name, at) => `--_theme-${name}:${colors[at]};`).join('');
const themeRules = Object.entries(THEME_COLORS).map(([theme, colors]) => `.${theme}{${declarationsOf(colors)}}`);
/** The page's `--tetris-*` wins over the theme. The rest of the styles use the outcome, `--_*`. */
const outcomes = [...COLOR_NAMES, ...IMAGES].map(
  (name) => `--_${name}:var(--tetris-${name},var(--_theme-${name},none));`,
);
const forcedColors = [
  ...COLOR_NAMES.map((name, at) => `--_${name}:${SYSTEM_COLORS[at] ?? 'CanvasText'};`),
  ...IMAGES.map((name) => `--_${name}:none;`),
];

export const themeStyles = css`
  ${unsafeCSS(themeRules.join(''))}
  @media print {
    .themed {
      ${unsafeCSS(declarationsOf(THEME_COLORS.light))}
      print-color-adjust: exact;
    }
  }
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
