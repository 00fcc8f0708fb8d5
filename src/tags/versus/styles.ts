import { css } from 'lit';

/** The size of a `<tetris-versus>` is settled here, so that the page does not move when the view arrives. */
export const versusRoomStyles = css`
  :host {
    --_max-width: 920px;
  }
  :host([hidden]) {
    display: none !important;
  }
  .room {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 920px);
    height: 100%;
    max-height: inherit;
    border-radius: inherit;
  }
  .sizer {
    --natural: max(110cqw + 90px, 426px);
    container-type: inline-size;
  }
  .sizer::before {
    content: '';
    display: block;
    height: min(var(--natural) + var(--kept, 0px), max(100svh - 16px, 220px));
  }
  @container (width >= 480px) {
    .sizer::before {
      --natural: max(52cqw + 76px, 440px);
    }
  }
  .on {
    --kept: 112px;
  }
  @media (pointer: coarse) {
    .auto {
      --kept: 112px;
    }
  }
  p {
    position: absolute;
    place-self: center;
  }
  /* The view must stay in the flow, like the frame inside it. */
  @media print {
    .room > * {
      position: relative;
      grid-area: 1 / 1;
    }
  }
`;
