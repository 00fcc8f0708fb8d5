import { BASE_STYLES } from '../../ui/plain/base-styles.js';
import { css } from '../../ui/plain/sheets.js';

/** The slot stands outside both bars, so that the steps inherit nothing from them. */
export const STYLES =
  BASE_STYLES +
  css`
    .root {
      margin-block: 12px;
      scroll-margin: 12px;
    }
    .bar {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 8px;
      padding: 10px 12px;
      border: 1px solid var(--_line);
      border-radius: var(--_corner);
      background: var(--_background);
      overflow-wrap: anywhere;
    }
    .place,
    .summary b {
      font-weight: 700;
    }
    .done {
      color: var(--_accent);
    }
    .track {
      display: flex;
      flex-basis: 100%;
      align-items: center;
      column-gap: min(4px, 20% / var(--_steps));
      height: 14px;
    }
    .track span {
      flex: 1;
      min-width: 0;
      height: 4px;
      border-radius: calc(var(--_corner) / 3);
      background: color-mix(in srgb, var(--_text) 30%, var(--_background));
      forced-color-adjust: none;
    }
    .track .solved,
    .track .current {
      height: 14px;
    }
    .track .solved {
      overflow: hidden;
      background: var(--_accent);
      color: var(--tetris-on-accent, var(--_well));
      font-size: 12px;
      font-weight: 700;
      line-height: 14px;
      text-align: center;
    }
    .track .current {
      outline: 2px solid var(--_text);
      outline-offset: -2px;
    }
    .summary {
      flex-basis: 100%;
      padding-block: 4px;
    }
    .summary b {
      display: block;
      font-size: 16px;
    }
    button {
      min-width: 88px;
    }
    button:last-child {
      margin-inline-start: auto;
    }
    button:disabled {
      opacity: 0.45;
      cursor: default;
    }
    @media print {
      .root {
        display: none;
      }
    }
  `;

/** Above the screen and invisible, but laid out at about the width of a sheet of paper. */
const OUT_OF_SIGHT =
  'position:fixed!important;inset:auto auto 300vh 0!important;width:640px!important;visibility:hidden!important';

/**
 * Hides every child but the `shown` one, on a screen. Paper shows them all. A game paints itself only once it has a size,
 * and printing does not wait for that, so the children `withGames` keep their layout. Places count from 1.
 */
export function hidingStyles(shown: number, withGames: readonly number[]): string {
  const laidOut = withGames.filter((place) => place !== shown);
  const kept = [shown, ...laidOut].map((place) => `:nth-child(${place})`);
  const rules = laidOut.map((place) => `::slotted(:nth-child(${place})){${OUT_OF_SIGHT}}`);
  return `@media screen{::slotted(:not(${kept.join()})){display:none!important}${rules.join('')}}`;
}
