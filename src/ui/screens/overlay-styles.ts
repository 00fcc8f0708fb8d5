import { css } from 'lit';

export const overlayStyles = css`
  :host,
  .root {
    position: absolute;
    inset: 0;
  }
  .root {
    display: flex;
    flex-direction: column;
    --_button-height: var(--_target, max(28px, var(--_cell) * 1.25));
    align-items: center;
    justify-content: var(--_sheet-align);
    padding: 0.5em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .clear {
    visibility: visible;
    pointer-events: none;
  }
  .cover {
    background: color-mix(in srgb, var(--_well) 72%, transparent);
  }
  /* Its buttons stay in view, and what is above them scrolls. */
  .sheet {
    display: flex;
    flex-direction: column;
    flex: none;
    margin-block: var(--_sheet-margin, auto);
    /* Over a narrow or a low well, the card reaches out as far as the game has room. */
    width: min(max(100%, var(--_sheet-width, 0px)), var(--_widest-sheet, 16.5em));
    max-height: max(100%, var(--_sheet-height, 0px));
    padding: calc(var(--_cell) * 0.55);
    overflow: hidden auto;
  }
  .body,
  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .body {
    margin: -3px;
    padding: 3px;
    overflow: hidden auto;
  }
  .sheet,
  .text {
    gap: min(0.9em, var(--_cell) * 0.45);
  }
  /* Something is in the well, so the card keeps above it. */
  .high::before {
    content: '';
    flex: 0 1 calc(var(--_well-cell, var(--_cell)) * 2.15);
  }
  .high .sheet {
    margin-top: 0;
  }
  /* With a menu it is tall, so it starts at the top, and its two buttons share a row. */
  .high.with-menu::before,
  .high.over::before {
    flex-basis: 0;
  }
  .high.with-menu button {
    flex-basis: 40%;
  }
  .title {
    font-size: max(14px, var(--_cell) * 0.82);
    font-weight: 700;
    line-height: 1.1;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  .win,
  .badge {
    font-weight: 700;
    color: var(--_accent);
  }
  p {
    font-size: max(10px, 0.9em);
    color: var(--_muted);
    text-wrap: balance;
  }
  .detail {
    white-space: pre-line;
  }
  slot {
    -webkit-user-select: text;
    user-select: text;
  }
  ::slotted(*) {
    max-width: 100%;
    margin: 0;
  }
  ::slotted(img) {
    justify-self: center;
  }
  .best b,
  .trouble {
    color: var(--_text);
  }
  .hint {
    min-height: 1.3em;
  }
  dl,
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  dl div,
  button,
  tetris-share {
    flex: 1 1 var(--_button-share, 40%);
  }
  dl div {
    flex-basis: var(--_figure-share, 40%);
  }
  dl div:first-of-type,
  .primary {
    flex-basis: var(--_main-share, 100%);
  }
  dt,
  dd {
    white-space: nowrap;
  }
  dd {
    font-size: 1.15em;
    font-weight: 700;
  }
  div:first-of-type > dd {
    font-size: max(16px, var(--_cell) * 1.05);
  }
  button {
    min-height: var(--_button-height);
    padding: 0 0.3em;
    white-space: nowrap;
  }
  .count {
    margin: var(--_count-margin, auto);
    font-size: calc(var(--_cell) * 4);
    font-weight: 700;
    color: var(--_accent);
  }
  .banner {
    flex: none;
    width: max-content;
    max-width: max(100%, var(--_sheet-width, 0px));
    padding: 0.4em 0.8em;
    color: var(--_text);
  }
  .clear [role='alert'] {
    margin-bottom: auto;
  }
  .practice {
    position: absolute;
    inset: 4px auto auto 6px;
    color: var(--_accent);
  }
  .invitation {
    margin-block: auto;
  }
  /* A phone on its side leaves a very small well. */
  @container (height < 270px) and (aspect-ratio > 1.3) {
    .root {
      padding-block: 0;
    }
    .sheet {
      --_button-height: var(--_target, 24px);
      --_button-share: 28%;
      padding: 3px;
      line-height: 1.1;
    }
    .sheet,
    .text,
    dl,
    .choices {
      gap: 2px;
    }
    button {
      padding: 0 1px;
    }
  }
  /* Paper shows the position in the well. Only a result may stand in front of it. */
  @media print {
    .paused,
    .high.ready,
    .choices,
    .hint {
      display: none;
    }
    /* A browser that prints no backgrounds would paint this one solid white. */
    .cover {
      background: none;
    }
  }
`;
