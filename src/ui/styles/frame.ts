import { css } from 'lit';

/** The ruler is this many cells long, so that layout's own rounding does not show in one cell. */
export const RULER_CELLS = 16;

/**
 * `.frame` covers whatever box the page leaves the element, and `.stage` is laid out in `--_cell`. A stage says how many
 * cells it is `--across`, how many `--rows` high, and what is `--above` them. `CellSizer` reads their size off `.ruler`.
 */
export const frameStyles = css`
  .box {
    --below: 0px;
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, var(--widest-box, 600px));
    width: 100%;
    height: 100%;
    max-height: inherit;
    overflow: clip;
    border-radius: inherit;
  }
  .touch {
    --below: 112px;
    --_target: 44px;
  }
  .replay {
    --below: 80px;
  }
  @media (pointer: coarse) {
    tetris-board {
      --_target: 44px;
    }
  }

  .frame {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    container-type: size;
    background: var(--_background);
    border-radius: inherit;
    outline: 0;
    touch-action: manipulation;
  }
  /* Chromium can print the whole document blank if a container is out of the flow and sized by the viewport. */
  @media print {
    .sizer,
    .frame {
      position: relative;
      grid-area: 1 / 1;
    }
    .frame {
      grid-column-end: 3;
      break-inside: avoid;
    }
  }
  /* A carousel that scrolls by itself must not slide away under a game in play. */
  .live .stage {
    touch-action: pan-y;
  }
  .frame:focus {
    --_well-edge: 2px solid var(--_accent);
  }
  [role='status'] {
    position: absolute;
    inset: 0 auto auto 0;
    width: 1px;
    height: 1px;
    contain: strict;
    opacity: 0;
  }

  .stage {
    --_well-cell: 24px;
    --room: calc(100cqh - 2 * var(--margin) - var(--above) - var(--_hints) - var(--below));
    --_tool-height: clamp(26px, var(--_cell) * 1.1, 44px);
    --margin: clamp(8px, 2.4cqmin, 28px);
    --beside: 0px;
    --gap: calc(var(--_cell) / 2);
    --_font-size: clamp(11px, var(--_cell) * 0.48, 20px);
    --_stack-gap: var(--gap);
    --_least-width: 24px;
    --_cell: calc(var(--_well-cell) / var(--scale));
    height: calc(var(--height) + var(--above) + var(--_hints) + var(--below));
    direction: ltr;
    font-size: var(--_font-size);
  }
  /* The rules that are on their way may arrange it otherwise, and nothing may jump. So only a long wait is shown. */
  .awaiting .stage {
    animation: unseen 2s;
  }
  .untranslated .stage {
    visibility: hidden;
  }
  @keyframes unseen {
    from,
    to {
      visibility: hidden;
    }
  }
  .ruler {
    position: absolute;
    left: 0;
    width: calc(
      ${RULER_CELLS} * var(--scale) *
        min((100cqw - 2 * var(--margin) - var(--beside)) / var(--across), var(--room) / var(--rows))
    );
  }
  .stage > * {
    min-height: 0;
  }
  .rtl :is(tetris-hold, tetris-next, tetris-stats, tetris-board) {
    direction: rtl;
  }
  .stage :where(tetris-controls, tetris-playback, tetris-hints) {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    height: var(--below);
  }

  /* A phone on its side: the buttons go to the corners, under the thumbs. */
  @container (aspect-ratio > 1.3) {
    .touch .stage {
      --below: 0px;
      --beside: 228px;
      --_thumb-width: clamp(106px, (100cqw - var(--_cell) * var(--across)) / 2 - 2 * var(--margin), 160px);
    }
    .touch .stage tetris-controls {
      position: absolute;
      inset: auto var(--margin) var(--margin);
      grid-column: auto;
      height: auto;
    }
    .touch .stage tetris-toolbar {
      position: absolute;
      inset: var(--margin) var(--margin) auto auto;
      width: min(var(--_thumb-width), 140px);
    }
  }
`;
