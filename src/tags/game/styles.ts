import { css, unsafeCSS, type CSSResult } from 'lit';

/** The figures go above the well, and the pieces share one rail. It suits a narrow box, and a low well. */
function narrowArrangement(selector: string): CSSResult {
  const stage = unsafeCSS(selector);
  return css`
    ${stage} {
      --side: 3.2;
      --above: clamp(44px, 8.5cqh, 80px);
      --across: calc(var(--middle) + var(--side) + 0.5);
      /* Where the height keeps the cells small, the rail takes spare width for its words. */
      --side-width: clamp(
        var(--_cell) * var(--side),
        100cqw - 16px - var(--beside) - var(--_cell) * (var(--middle) + 0.5),
        64px
      );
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
      container: bar / inline-size;
      margin-bottom: var(--gap);
    }
  `;
}

/**
 * `.sizer` gives the element a natural height for its width. `--_cell` is a cell of the usual well, on whose scale the
 * panels are drawn. A well of another size has cells `--scale` times as large.
 */
export const layoutStyles = css`
  :host {
    --_max-width: 600px;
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
    --wall: 0;
    --widest: 24;
    --scale: min(20 / var(--_rows), var(--widest) / var(--_columns));
    --columns: calc((var(--_columns) + 2 * var(--wall)) * var(--scale));
    --rows: calc((var(--_rows) + var(--_headroom) + var(--wall)) * var(--scale));
    --least-height: 0px;
    --height: max(var(--_cell) * var(--rows), min(var(--room), var(--least-height)));
    --_sheet-width: calc(var(--_cell) * 9.5);
    --_sheet-height: calc(var(--height) - 1em);
    --side: 4.6;
    --above: 0px;
    /* A slim well keeps the usual room between the panels, for the screens. */
    --middle: max(var(--columns), 10);
    --across: calc(var(--middle) + 2 * var(--side) + 1);
    --side-width: calc(var(--_cell) * var(--side));
    --_pad: calc(var(--_cell) * 0.4);
    display: grid;
    grid-template:
      'left board right' minmax(0, 1fr)
      / var(--side-width) calc(var(--_cell) * var(--middle)) var(--side-width);
    column-gap: var(--gap);
  }
  .walls {
    --wall: 1;
  }
  tetris-board {
    grid-area: board;
    place-self: start center;
    width: calc(var(--_cell) * var(--columns));
    max-width: none;
    height: calc(var(--_cell) * var(--rows));
    aspect-ratio: auto;
  }
  /* The touch buttons are of no use on a screen, so its card may cover them. */
  .touch tetris-board {
    --_sheet-height: calc(var(--height) + var(--below) - 1em);
    z-index: 1;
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
  .legend {
    flex: 1;
    container-type: size;
  }
  .legend dl {
    font-size: min(100cqh / 17, 100cqw / 11.5, 15px);
  }
  @container (height < 150px) or (width < 104px) {
    .stage .legend dl {
      display: none;
    }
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
    ${narrowArrangement('.stage')}
    .stage {
      --widest: 16;
    }
    /* Beside a short well too, the next pieces need more room than the buttons would leave. */
    .touch .short {
      --least-height: 320px;
      --_mute: none;
    }
  }
  ${narrowArrangement('.stage.low')}
  /* The rail and the screens need more height than a low well has. */
  .stage.low {
    --least-height: 240px;
    --_sheet-margin: 0;
    --_widest-sheet: 26em;
    --_button-share: 28%;
    --_figure-share: 20%;
    --_tools-flow: row;
  }
  @container (aspect-ratio > 1.3) {
    .touch .stage tetris-board {
      --_sheet-width: calc(var(--_cell) * var(--across));
      --_widest-sheet: 26em;
      --_button-share: 28%;
      --_main-share: 28%;
      --_figure-share: 20%;
    }
  }
  /* The next pieces need the room, and Settings has the switch too. */
  @container (aspect-ratio < 0.82) and (height < 480px) {
    .touch .stage {
      --_mute: none;
    }
  }
  .touch .stage.low {
    --least-height: 280px;
  }
`;
