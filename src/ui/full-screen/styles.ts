import { css, unsafeCSS, type CSSResult } from 'lit';

/** Inside a shadow root, `!important` wins over all that the page has set on the tag. */
export function fullScreenStyles(pageColor: string): CSSResult {
  return css`
    :host {
      position: fixed !important;
      inset: 0 !important;
      z-index: 2147483647 !important;
      display: grid !important;
      width: auto !important;
      min-width: 0 !important;
      max-width: none !important;
      height: auto !important;
      min-height: 0 !important;
      max-height: none !important;
      aspect-ratio: auto !important;
      place-self: stretch !important;
      margin: 0 !important;
      padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left) !important;
      border: 0 !important;
      border-radius: 0 !important;
      transform: none !important;
      background: ${unsafeCSS(pageColor)} !important;
      overflow: hidden !important;
      overscroll-behavior: contain;
      touch-action: none;
    }
    .box.own-layout {
      overflow: auto;
    }
  `;
}
