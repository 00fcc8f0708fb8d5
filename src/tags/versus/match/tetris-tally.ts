import { css, html, type TemplateResult } from 'lit';
import type { Seat } from '../../../core/round/seat.js';
import type { MessageKey } from '../../../i18n/en.js';
import { paceText } from '../../../i18n/phrases.js';
import { GamePart } from '../../../ui/parts/game-part.js';
import { partStyles } from '../../../ui/styles/shared.js';

/** One seat's pace and attack in the round on the screen. */
export class TetrisTally extends GamePart {
  static override styles = [
    partStyles,
    css`
      .root {
        --_cell: 24px;
        display: flex;
        justify-content: center;
        font-size: 11px;
        line-height: 1;
        white-space: nowrap;
      }
      dl {
        display: flex;
        flex-direction: var(--_tally-flow, row);
        gap: 0 1.5em;
        padding-top: 5px;
      }
      dl > div {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.4em;
      }
      .label {
        letter-spacing: 0;
      }
      /* A new figure must not move the labels. */
      dd {
        min-width: 4ch;
        font-weight: 700;
        text-align: left;
      }
    `,
  ];

  /** Both figures change only when a piece locks. */
  protected override selectPlay(): readonly unknown[] {
    return [this.shown.state.scorer.pieces];
  }

  protected override render(): TemplateResult {
    const { texts } = this.store;
    const { state, attack } = this.shown as Seat;
    const renderFigure = (label: MessageKey, value: string): TemplateResult => html`
      <div>
        <dt class="label" .textContent=${texts.get(label)}></dt>
        <dd .textContent=${value}></dd>
      </div>
    `;
    return html`<div class="root">
      <dl>
        ${renderFigure('pace', paceText(texts, state.scorer.pieces, state.time))}
        ${renderFigure('attack', texts.number(attack))}
      </dl>
    </div>`;
  }
}
