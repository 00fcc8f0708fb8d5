import { BASE_STYLES } from '../../../ui/plain/base-styles.js';
import { css } from '../../../ui/plain/sheets.js';
import { TABLE_STYLES } from './table-styles.js';

const FRAME_STYLES = css`
  :host {
    width: 420px;
    max-width: 100%;
  }
  .root,
  .panel {
    height: 100%;
  }
  .panel {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 10px;
    container-type: inline-size;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px 10px;
    min-height: 44px;
    padding-inline-start: 4px;
  }
  h2 {
    font: inherit;
    font-size: 16px;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .ending {
    font-size: 11px;
    color: var(--_faint);
  }
  button {
    flex: none;
  }
  select {
    max-width: 50%;
    padding: 0 6px;
    text-overflow: ellipsis;
  }
  p:focus-visible {
    outline: none;
  }
  [aria-disabled] {
    opacity: 0.6;
    cursor: progress;
  }
  /* It is as tall without a result as with one, so that the list stays where it is. */
  .form {
    display: grid;
    flex: none;
    align-content: center;
    min-height: 112px;
    padding: 4px 10px 10px;
    border: 1px solid var(--_line);
    border-radius: var(--_corner);
    background: var(--_panel);
  }
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px 8px;
  }
  .waiting {
    font-weight: 700;
  }
  .naming {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .naming[hidden] + button {
    grid-column: 1 / -1;
  }
  input {
    width: 100%;
    border-color: var(--_faint);
    background: var(--_well);
    font-size: 16px;
  }
  [aria-invalid] {
    border: 2px solid var(--_piece-z);
  }
  .quiet {
    grid-area: 1 / 2;
    border-color: transparent;
    background: none;
    color: var(--_faint);
  }
  .undo {
    justify-self: center;
    margin-top: 8px;
  }
  #status {
    font-size: 13px;
    color: var(--_faint);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  #status:not(:empty) {
    margin-top: 6px;
  }
  [hidden] + #status {
    text-align: center;
  }
  #status.warning {
    padding-inline-start: 8px;
    border-inline-start: 3px solid var(--_piece-o);
    color: var(--_text);
    text-align: start;
  }
  #status.success {
    font-size: 14px;
    font-weight: 700;
    color: var(--_accent);
  }
  dialog {
    width: min(560px, 100% - 12px);
    max-width: none;
    height: min(720px, 100% - 12px);
    max-height: none;
    margin: auto;
    padding: 0;
    overscroll-behavior: contain;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog header {
    flex: none;
    padding: 8px 10px 0;
  }
  dialog b {
    color: var(--_accent);
    white-space: nowrap;
  }
  .stage {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    flex: 1;
    min-height: 0;
  }
  .stage p {
    place-self: center;
    padding: 16px;
    text-align: center;
  }
  tetris-game {
    width: 100%;
    height: 100%;
  }
  @container (max-width: 260px) {
    header {
      flex-direction: column;
      align-items: stretch;
      padding: 0;
    }
    select {
      max-width: none;
    }
    .naming {
      display: grid;
      gap: 2px;
    }
    .controls {
      grid-template-columns: minmax(0, 1fr);
      padding-top: 6px;
    }
    .quiet {
      grid-area: auto;
    }
  }
`;

export const STYLES = BASE_STYLES + FRAME_STYLES + TABLE_STYLES;
