import { css } from '../../../ui/plain/sheets.js';

export const CONTROL_STYLES = css`
  button {
    padding: 0 8px;
    font-size: 13px;
  }
  input,
  textarea {
    display: block;
    width: 100%;
    padding: 10px 8px;
    background: var(--_well);
  }
  textarea {
    resize: vertical;
  }
  ::placeholder {
    color: var(--_faint);
    font-style: italic;
  }
  label > span,
  .heading {
    font-size: 11px;
    letter-spacing: 0.06em;
    color: var(--_faint);
  }
  label > span {
    display: block;
    margin-bottom: 3px;
  }
  [aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }
  [aria-invalid] {
    border: 1px dashed var(--_piece-z);
  }
  [aria-pressed='true'] {
    border: 2px solid var(--_accent);
    background: color-mix(in srgb, var(--_accent) 14%, var(--_panel));
    font-weight: 700;
  }
  .main {
    border-color: var(--_accent);
    color: var(--_accent);
    font-weight: 700;
  }
  .icon {
    display: block;
    width: 22px;
    margin: auto;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .tools button {
    flex: 1 1 auto;
    padding: 0 4px;
  }
  .tools [aria-pressed='true'] {
    padding: 0 3px;
  }
  .swatches {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 100% / 6 - 3px), 1fr));
    gap: 3px;
  }
  .swatch {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    padding: 0;
  }
  .swatch svg {
    flex: none;
  }
  .swatch small {
    font-size: 11px;
  }
  .notice:not(:empty) {
    padding: 6px 8px;
    border-inline-start: 3px solid var(--_accent);
    background: var(--_panel);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .notice.error {
    border-color: var(--_piece-z);
  }
`;
