import { THEME_STYLES } from '../../ui/styles/plain-theme.js';

/** The build minifies a template with this tag. */
const css = String.raw;

/** The slot stands outside both bars, so that the steps inherit nothing from them. */
export const STYLES =
  THEME_STYLES +
  css`
    :host {
      display: block;
      min-width: 0;
    }
    :host([hidden]),
    [hidden] {
      display: none !important;
    }
    :where(.root *) {
      box-sizing: border-box;
      margin: 0;
    }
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
      min-height: 44px;
      padding: 0 12px;
      border: 1px solid var(--_line);
      border-radius: var(--_corner);
      background: var(--_panel);
      font: inherit;
      color: inherit;
      cursor: pointer;
      touch-action: manipulation;
    }
    button:last-child {
      margin-inline-start: auto;
    }
    button:disabled {
      opacity: 0.45;
      cursor: default;
    }
    .primary {
      border-color: var(--_accent);
      background: var(--_accent);
      color: var(--tetris-on-accent, var(--_well));
      font-weight: 700;
    }
    @media (hover: hover) {
      button:enabled:hover {
        border-color: var(--_accent);
      }
    }
    :focus-visible {
      outline: 2px solid var(--_text);
      outline-offset: 2px;
    }
    .spoken {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      opacity: 0;
    }
    @media (forced-colors: active) {
      .primary {
        background: ButtonFace;
        color: ButtonText;
      }
    }
    @media print {
      .root {
        display: none;
      }
    }
  `;

/** Hides every child but the one at this place, from 1. Paper shows them all. */
export function onlyChild(place: number): string {
  return `@media screen{::slotted(:not(:nth-child(${place}))){display:none!important}}`;
}
