import { css } from '../../../ui/plain/sheets.js';

export const TABLE_STYLES = css`
  /* In a tag with too little height, it scrolls. */
  .scroller {
    flex: 1 1 auto;
    min-height: 0;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: var(--_corner);
    background: var(--_panel);
  }
  /* It keeps room for its rows before they arrive. */
  .list {
    display: flex;
    flex-direction: column;
    min-height: calc(var(--_rows) * 45px + 32px);
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  th,
  label {
    font-size: 11px;
    font-weight: 400;
    letter-spacing: 0.08em;
    text-transform: uppercase;
    white-space: nowrap;
    color: var(--_faint);
  }
  th,
  td {
    padding: 0 6px;
    text-align: end;
    white-space: nowrap;
  }
  th {
    height: 32px;
  }
  td {
    height: 45px;
    border-top: 1px solid var(--_line);
  }
  .rank {
    padding-inline-start: 10px;
  }
  td.rank,
  td.lines {
    color: var(--_faint);
  }
  .top .rank {
    font-weight: 700;
    color: var(--_accent);
  }
  .name {
    width: 100%;
    max-width: 0;
    text-align: start;
  }
  th.name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* A name can be a tower of accents. */
  .name div {
    overflow: hidden;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  td.result {
    font-weight: 700;
  }
  .result {
    padding-inline-start: 12px;
  }
  .replay {
    position: relative;
    padding: 0;
  }
  th.replay span {
    left: 50%;
  }
  td button {
    display: block;
    padding: 0;
    border-color: transparent;
    background: none;
    color: var(--_faint);
  }
  td button:focus-visible {
    outline-offset: -2px;
  }
  svg {
    display: block;
    width: 18px;
    margin: auto;
    fill: currentColor;
  }
  [aria-current] {
    background: color-mix(in srgb, var(--_accent) 10%, var(--_panel));
  }
  .you {
    display: inline-block;
    padding: 0 4px;
    border: 1px solid var(--_accent);
    border-radius: calc(var(--_corner) / 2);
    font-size: 11px;
    color: var(--_accent);
  }
  tfoot td {
    border-top: 1px dashed var(--_faint);
  }
  .state {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    align-content: start;
    justify-content: center;
    gap: 0 12px;
    padding: 0 10px;
    color: var(--_faint);
    text-align: center;
  }
  .state p:not(:empty) {
    padding: 12px 0;
  }
  .state button {
    color: var(--_text);
  }
  @media (forced-colors: active) {
    td button {
      border: none;
    }
  }
  @container (max-width: 340px) {
    .lines {
      display: none;
    }
  }
  @container (max-width: 260px) {
    th,
    td,
    .result {
      padding: 0 3px;
    }
    th {
      font-size: 9px;
      letter-spacing: 0;
    }
    td {
      font-size: 12px;
    }
    .rank {
      padding-inline-start: 4px;
    }
  }
`;
