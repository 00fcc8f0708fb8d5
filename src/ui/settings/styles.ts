import { css } from 'lit';

export const settingsStyles = css`
  .root {
    gap: 4px;
  }
  .head {
    flex-wrap: wrap;
  }
  .head p {
    flex-basis: 100%;
    min-height: 1.3em;
    color: var(--_accent);
  }
  .sections {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
    gap: 16px 28px;
  }
  .sections > div {
    display: grid;
    align-content: start;
    gap: 5px;
  }
  .player {
    font-size: 14px;
    font-weight: 700;
    color: var(--_accent);
  }
  .row + .label {
    margin-top: 8px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 8px;
    min-height: var(--_target, 26px);
  }
  .gesture {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 26px;
  }
  .gesture svg {
    margin: 0;
    color: var(--_accent);
  }
  .gesture span {
    flex: 1;
  }
  .binding span {
    flex: 1;
  }
  .row button {
    min-width: 42%;
    min-height: var(--_target, 26px);
    background: var(--_well);
  }
  .row .second {
    min-width: var(--_target, 26px);
    margin-inline-start: -4px;
    padding: 0;
    color: var(--_muted);
  }
  .row [aria-pressed='true'] {
    border-color: var(--_accent);
    color: var(--_accent);
  }
  output {
    color: var(--_muted);
  }
  input {
    height: 24px;
    accent-color: var(--_accent);
  }
  .row > span:first-child {
    flex: 1;
  }
  .field {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--_muted);
  }
  .field span {
    min-width: 2ch;
  }
  [type='number'] {
    width: 6ch;
    min-height: var(--_target, 24px);
    padding: 0 4px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_well);
    font: inherit;
    color: var(--_text);
    text-align: end;
    appearance: textfield;
  }
  ::-webkit-inner-spin-button {
    display: none;
  }
  :invalid {
    border: 2px dashed var(--_piece-z);
  }
  [type='range'] {
    width: 100%;
  }
  [type='checkbox'] {
    width: 18px;
  }
`;
