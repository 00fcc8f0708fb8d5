import { css } from '../../../ui/plain/sheets.js';
import { INKS, paintOf } from './layers.js';

const inks = Object.entries(INKS).map(([name, ink]) => {
  const paint = paintOf(ink, (color) => `var(--_${color})`).map((declaration) => declaration.join(':'));
  return `.ink-${name}{${paint.join(';')}}`;
});

/** Colours the paths of a drawing, in a diagram and in the editor. Patterns show only where colour cannot be relied on. */
export const INK_STYLES =
  inks.join('') +
  css`
    [class*='pattern'] {
      display: none;
    }
    .contrast [class*='pattern'] {
      display: inline;
    }
    @media print, (forced-colors: active) {
      [class*='pattern'] {
        display: inline;
      }
    }
    @media (forced-colors: active) {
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
