import { css } from 'lit';

/** What the settings and the analysis share: they cover the game, with a head over sections that scroll. */
export const dialogStyles = css`
  :host,
  .root {
    position: absolute;
    inset: 0;
  }
  .root {
    display: grid;
    grid-template: auto minmax(0, auto) / minmax(0, 640px);
    place-content: center;
    padding: 14px;
    background: var(--_background);
    font-size: 12px;
    outline: 0;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 4px 8px;
  }
  .head button {
    min-width: 4.5em;
  }
  .title {
    flex: 1;
    font-size: 18px;
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .sections {
    padding: 14px;
    overflow: auto;
  }
  .label {
    font-size: max(10px, var(--_least-label, 0px));
  }
`;
