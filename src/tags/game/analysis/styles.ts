import { css } from 'lit';

export const analysisStyles = css`
  .root {
    gap: 10px;
  }
  .root:not(.with-history) {
    grid-template-columns: minmax(0, 380px);
  }
  @media (pointer: coarse) {
    .root {
      --_target: 44px;
    }
  }
  .sections {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 20px 28px;
  }
  .sections:focus-visible {
    outline: 2px solid var(--_text);
  }
  .sections > * {
    flex: 1 1 200px;
    min-width: 0;
  }
  .sections > .column {
    display: grid;
    flex: 2 1 250px;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
  }
  .heading {
    margin-bottom: 6px;
    padding-bottom: 4px;
    border-bottom: 1px solid var(--_line);
  }
  .aside,
  thead {
    font-size: 11px;
    color: var(--_muted);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .main {
    gap: 14px 12px;
  }
  .figure {
    font-size: 24px;
    font-weight: 700;
  }
  .clears {
    gap: 4px 20px;
  }
  .clears div {
    display: flex;
    justify-content: space-between;
    gap: 6px;
  }
  .clears dd {
    font-weight: 700;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    color: inherit;
  }
  th,
  td {
    padding: 3px 0;
    font-weight: inherit;
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
  thead th {
    vertical-align: bottom;
  }
  tbody {
    white-space: nowrap;
  }
  tr > :nth-child(n + 2) {
    padding-inline-start: 10px;
  }
  td.own {
    font-weight: 700;
  }
  td.rival {
    color: var(--_muted);
  }
  .bars {
    width: 100%;
  }
  /* One is solid and the other hollow. Both are drawn with borders, which forced colours leave in view. */
  .bar {
    min-width: 2px;
    height: 6px;
    margin-block: 2px;
  }
  .bar.own {
    border-top: 6px solid var(--_accent);
  }
  .bar.rival {
    border: 1px solid var(--_muted);
  }
  .key {
    width: 20px;
    margin-inline-start: auto;
  }

  ol {
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: calc(var(--_target, 32px) + 6px);
  }
  .rank {
    min-width: 2ch;
    text-align: end;
    color: var(--_muted);
  }
  .result {
    flex: 1;
  }
  .result b {
    font-size: 14px;
  }
  .mark {
    margin-inline-start: 8px;
    white-space: nowrap;
    font-size: 11px;
    color: var(--_accent);
  }
  li button {
    flex: none;
    width: var(--_target, 32px);
    padding: 0;
    background: var(--_well);
  }
`;
