import { css, type CSSResult } from 'lit';

/** The ruler is this many cells long, so that layout's own rounding does not show in one cell. */
export const RULER_CELLS = 16;

/** The figures go above the well, and the pieces share one rail. It suits a narrow box, and a low well. */
function narrowArrangement(stage: CSSResult): CSSResult {
  return css`
    ${stage} {
      --side: 3.2;
      --above: clamp(44px, 8.5cqh, 80px);
      --across: calc(var(--middle) + var(--side) + 0.5);
      --_extras: none;
      --_stats-flow: row;
      --_stats-flex: 1;
      --_stats-align: center;
      --_stats-padding: 0 calc(var(--_cell) * 0.45);
      --_stats-scale: 0.72;
      --_words-scale: 0.42;
      --_bars: none;
      --_label-align: center;
      --_pad: calc(var(--_cell) * 0.25);
      --_tools-flow: column;
      grid-template:
        'stats stats' var(--above)
        'board hold' auto
        'board right' minmax(0, 1fr)
        / calc(var(--_cell) * var(--middle)) var(--side-width);
    }
    ${stage} .left {
      display: contents;
    }
    ${stage} tetris-hold {
      grid-area: hold;
    }
    ${stage} tetris-stats {
      grid-area: stats;
      margin-bottom: var(--gap);
    }
  `;
}

/**
 * `.sizer` gives the element a natural height for its width. `.frame` then covers whatever box the page leaves it,
 * and `.stage` is laid out in `--_cell`: a cell of the usual well, on whose scale the panels are drawn. A well of
 * another size has cells `--scale` times as large. `CellSizer` reads their size off `.ruler`.
 */
export const layoutStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    box-sizing: border-box;
    width: min(100%, 600px);
    /* Where this is understood, the page's margins fit too. */
    width: calc-size(stretch, min(size, 600px));
    max-height: 100%;
    writing-mode: horizontal-tb;
  }
  .box {
    --below: 0px;
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 600px);
    width: 100%;
    height: 100%;
    max-height: inherit;
    overflow: clip;
    border-radius: inherit;
  }
  .sizer {
    container-type: inline-size;
  }
  .sizer::before {
    --natural: min(max((147cqw + 44px) * var(--_flatness), min(125cqw, 380px)), 600px);
    content: '';
    display: block;
    height: min(var(--natural) + var(--_kept), max(100svh - 16px, 220px));
  }
  @container (width >= 500px) {
    .sizer::before {
      --natural: max(100cqw * var(--_flatness), 340px);
    }
  }
  .touch {
    --below: 112px;
    --_target: 44px;
  }
  .replay {
    --below: 48px;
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
  /* A carousel that scrolls by itself must not slide away under a game in play. */
  .live .stage {
    touch-action: pan-y;
  }
  .frame:focus {
    --_well-edge: 2px solid var(--_accent);
  }
  /* The well shows the focus, but a page's own layout may have none. */
  .own-layout .frame:focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }
  .own-layout {
    display: block;
  }
  .own-layout .frame {
    position: relative;
    display: block;
    height: 100%;
    container-type: normal;
  }
  .floating {
    inset: auto;
  }
  .own-layout .content {
    display: contents;
  }

  /* Wide: a column on each side of the well. */
  .stage {
    --_well-cell: 24px;
    --wall: 0;
    --widest: 24;
    --scale: min(20 / var(--_rows), var(--widest) / var(--_columns));
    --columns: calc((var(--_columns) + 2 * var(--wall)) * var(--scale));
    --rows: calc((var(--_rows) + var(--wall)) * var(--scale));
    --_cell: calc(var(--_well-cell) / var(--scale));
    --room: calc(100cqh - 2 * var(--margin) - var(--above) - var(--_hints) - var(--below));
    --least-height: 0px;
    --height: max(var(--_cell) * var(--rows), min(var(--room), var(--least-height)));
    --_sheet-width: calc(var(--_cell) * 9.5);
    --_sheet-height: calc(var(--height) - 1em);
    --_tool-height: clamp(26px, var(--_cell) * 1.1, 44px);
    --side: 4.6;
    --margin: clamp(8px, 2.4cqmin, 28px);
    --above: 0px;
    --beside: 0px;
    /* A slim well keeps the usual room between the panels, for the screens. */
    --middle: max(var(--columns), 10);
    --across: calc(var(--middle) + 2 * var(--side) + 1);
    --gap: calc(var(--_cell) / 2);
    --side-width: calc(var(--_cell) * var(--side));
    --_pad: calc(var(--_cell) * 0.4);
    --_font-size: clamp(11px, var(--_cell) * 0.48, 20px);
    --_stack-gap: var(--gap);
    --_least-width: 24px;
    display: grid;
    grid-template:
      'left board right' minmax(0, 1fr)
      / var(--side-width) calc(var(--_cell) * var(--middle)) var(--side-width);
    column-gap: var(--gap);
    height: calc(var(--height) + var(--above) + var(--_hints) + var(--below));
    direction: ltr;
    font-size: var(--_font-size);
  }
  .ruler {
    position: absolute;
    left: 0;
    width: calc(
      ${RULER_CELLS} * var(--scale) *
        min((100cqw - 2 * var(--margin) - var(--beside)) / var(--across), var(--room) / var(--rows))
    );
  }
  .walls {
    --wall: 1;
  }
  .stage > * {
    min-height: 0;
  }
  .rtl :is(tetris-hold, tetris-next, tetris-stats, tetris-board) {
    direction: rtl;
  }
  tetris-board {
    grid-area: board;
    place-self: start center;
    width: calc(var(--_cell) * var(--columns));
    max-width: none;
    height: calc(var(--_cell) * var(--rows));
    aspect-ratio: auto;
  }
  /* A screen's buttons have to fit into the well, one under another. */
  .touch tetris-board {
    --_target: min(44px, var(--_cell) * 2.6);
  }
  .left,
  .right,
  tetris-next {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  tetris-stats {
    flex: 1;
  }
  .stage :where(tetris-controls, tetris-playback, tetris-hints) {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    height: var(--below);
  }
  .stage tetris-hints {
    height: var(--_hints);
  }
  @container (height < 440px) or (width < 440px) {
    .stage {
      --_extras: none;
    }
  }

  @container (aspect-ratio < 0.82) {
    ${narrowArrangement(css`.stage`)}
    .stage {
      --widest: 16;
    }
  }
  ${narrowArrangement(css`.stage.low`)}
  /* The rail and the screens need more height than a low well has. */
  .stage.low {
    --least-height: 240px;
    --_sheet-align: start;
    --_widest-sheet: 26em;
    --_button-share: 28%;
    --_figure-share: 20%;
    --_tools-flow: row;
  }
  .touch .stage.low {
    --least-height: 280px;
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
  }
`;
