import { css } from 'lit';

/** These are added to the styles of the match. */
export const onlineStyles = css`
  .online tetris-overlay {
    --_widest-sheet: 22em;
    --_sheet-width: min(22em, 100cqw - 2 * var(--margin) - var(--beside));
  }
  .online .score {
    min-width: 0;
  }
  /* A short name keeps its width, and a long one gives way. */
  .online .score .label {
    flex: 1 1 0;
    max-width: max-content;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .leave {
    flex: none;
    width: var(--_tool-height);
    min-height: 0;
    padding: 0;
    color: var(--_muted);
  }
  .note {
    position: absolute;
    inset: calc(100% + 5px) 0 auto;
    margin-inline: auto;
    width: max-content;
    padding: 0.2em 0.6em;
    border-radius: var(--_radius);
    outline: 1px solid var(--_line);
    background: var(--_panel);
    color: var(--_accent);
  }
  .watching tetris-controls {
    visibility: hidden;
  }
  /* The figures under the wells leave no space between them. */
  @container (width < 700px) {
    .note {
      inset: 2px auto auto 2px;
    }
  }
  /* A phone on its side has its buttons beside the card. */
  @container (aspect-ratio > 1.3) {
    .touch .online tetris-overlay {
      --_sheet-width: max(19em, 100cqw - 352px);
    }
  }
  /* The head is a grid here, with the score in its second column. */
  @container (aspect-ratio >= 1.55) and (height >= 440px) {
    .online .score .label {
      flex: initial;
      max-width: none;
    }
    .leave {
      grid-area: 1 / 1;
    }
  }
`;

export const lobbyStyles = css`
  .root,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding: 0;
    text-align: start;
  }
  ul {
    gap: 0;
    border-top: 1px solid var(--_line);
  }
  li,
  label,
  .link {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }
  li {
    padding: 0.35em 0;
    border-bottom: 1px solid var(--_line);
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .label,
  button {
    flex: none;
  }
  .label {
    font-size: max(var(--_least-label, 10px), 0.8em);
  }
  .free {
    color: var(--_muted);
  }
  .ready {
    font-weight: 700;
    color: var(--_accent);
  }
  input {
    flex: 1;
    width: 0;
    min-height: var(--_target, 32px);
    padding: 0 0.5em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_background);
    font: inherit;
    color: inherit;
    text-overflow: ellipsis;
    -webkit-user-select: text;
    user-select: text;
  }
  button {
    border-color: var(--_accent);
  }
`;
