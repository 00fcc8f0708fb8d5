import { COLOR_NAMES, SYSTEM_COLORS, THEME_COLORS } from '../../browser/render/theme-colors.js';
import { css } from './sheets.js';

/** The page's `--tetris-*` wins over the theme. */
const colors = (values: readonly string[]): string =>
  COLOR_NAMES.map((name, at) => `--_${name}:var(--tetris-${name},${values[at]});`).join('');
const themes = Object.entries(THEME_COLORS).map(([theme, values]) => `.${theme}{${colors(values)}}`);
const systemColors = COLOR_NAMES.map((name, at) => `--_${name}:${SYSTEM_COLORS[at] ?? 'CanvasText'};`);

/** Defines the colours as variables, on an element that has the class `root` and the name of its theme. */
export const COLOR_STYLES =
  themes.join('') +
  css`
    .auto {
      ${colors(THEME_COLORS.dark)}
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
    }
    @media (forced-colors: active) {
      .root {
        ${systemColors.join('')}
      }
    }
  `;
