import { css } from 'lit';

export const calloutStyles = css`
  :host {
    display: var(--_callouts, block);
    pointer-events: none;
  }
  .root,
  .ring,
  .tiles {
    position: absolute;
    inset: 0;
  }
  .words {
    position: absolute;
    inset: 24% 0 auto;
    display: grid;
    justify-items: center;
    gap: 0.2em;
    text-align: center;
    font-weight: 700;
    opacity: 0;
  }
  .words > * {
    padding: 0 0.35em;
    background: color-mix(in srgb, var(--_well) 80%, transparent);
  }
  .name {
    /* The longest word has to fit. A capital is about 0.7 em wide. */
    font-size: min(var(--_cell) * (0.72 + 0.4 * var(--size)), var(--_cell) * 12 / var(--letters));
    line-height: 1.1;
    letter-spacing: 0.08em;
    text-transform: uppercase;
    color: var(--_accent);
  }
  /* It is a band across the well, and the piece shows through it. */
  .feat .name {
    justify-self: stretch;
    padding: 0.25em 0;
    border-block: calc(1px + 1px * var(--size)) solid var(--color);
    background: color-mix(in srgb, var(--color) 24%, transparent);
    color: var(--_text);
  }
  .ring {
    border: calc(1px + 1px * var(--size)) solid var(--color);
    opacity: 0;
  }
  /* These also fly over a result. */
  .tiles {
    z-index: 1;
    overflow: clip;
  }
  i {
    position: absolute;
    width: calc(var(--_cell) * 0.4);
    aspect-ratio: 1;
    border-radius: 15%;
    opacity: 0;
    forced-color-adjust: none;
  }
`;
