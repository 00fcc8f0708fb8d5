import { css, unsafeCSS, type CSSResult } from 'lit';

/** The player's well is as large as it can be, and the bot's is small, under the player's pieces. */
export function soloArrangement(selector: string): CSSResult {
  const stage = unsafeCSS(selector);
  return css`
    ${stage} {
      --side: 3.2;
      --across: 17.4;
      --_count-margin: auto calc(100% - var(--well)) auto 0;
      /* Where the height keeps the cells small, the score and the rails take spare width for their words. */
      grid-template-columns: max(var(--_cell) * var(--across), min(100cqw - 16px, 288px) - var(--beside));
    }
    ${stage} .seats {
      display: block;
    }
    ${stage} .first-seat {
      height: 100%;
      grid-template:
        'board hold next' minmax(0, 1fr)
        'board . .' calc(var(--_cell) * 10.5)
        / var(--well) minmax(0, 1fr) minmax(0, 1fr);
    }
    ${stage} .second-seat {
      --well: calc(var(--_well-cell) * 5);
      --_callouts: none;
      position: absolute;
      inset: auto 0 0 calc(var(--_cell) * 10.5);
      display: block;
      width: var(--well);
      margin-inline: auto;
    }
    ${stage} .second-seat :is(tetris-hold, tetris-next) {
      display: none;
    }
  `;
}
