import { css } from 'lit';

/** These are added to the styles of the match. */
export const onlineStyles = css`
  .online .score {
    min-width: 0;
  }
  .online .score .label {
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
    inset: 4px 0 auto;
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
  /* The head is a grid here, with the score in its second column. */
  @container (aspect-ratio >= 1.55) and (height >= 440px) {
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
