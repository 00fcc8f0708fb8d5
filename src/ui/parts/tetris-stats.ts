import { css, html, type TemplateResult } from 'lit';
import { linkableStyles } from '../styles/themes.js';
import { figuresOf, selectFigures, type Figure } from './figures.js';
import { LinkablePart } from './linkable-part.js';

/**
 * The score, level and lines, and what else the mode counts.
 *
 * @tag tetris-stats
 */
export class TetrisStats extends LinkablePart {
  static override styles = [
    linkableStyles,
    css`
      :host {
        min-width: var(--_least-width, 112px);
      }
      .root {
        display: flex;
        flex-direction: var(--_stats-flow, column);
        gap: calc(var(--_pad) * 1.2);
        height: 100%;
        padding: var(--_stats-padding, var(--_pad));
        align-items: var(--_stats-align, stretch);
      }
      .root > div {
        flex: var(--_stats-flex, none);
        container-type: inline-size;
      }
      /* Five figures may have to share a phone's width. */
      @container (width < 46px) {
        .label {
          font-size: 9px;
          letter-spacing: 0;
        }
      }
      @container (width < 84px) {
        .wide .label {
          letter-spacing: -0.04em;
        }
      }
      dd {
        position: relative;
        /* A long number shrinks to fit. A digit is about 0.6 em wide. */
        font-size: min(var(--size), 96cqw / var(--length) / 0.62);
        line-height: calc(var(--size) * 1.2);
        font-weight: 700;
        white-space: nowrap;
      }
      div {
        --size: max(13px, var(--_cell) * var(--_stats-scale, 0.86));
      }
      .extra {
        --size: max(11px, var(--_cell) * 0.54);
        display: var(--_extras, block);
      }
      :not(.extra) + .extra {
        margin-top: auto;
      }
      .root > :is(.words, .wide) {
        flex-grow: calc(var(--_stats-flex, 0) * 1.6);
      }
      @container bar (width < 260px) {
        .minor {
          display: none;
        }
      }
      .words dd {
        font-size: max(9px, var(--_cell) * var(--_words-scale, 0.5));
        line-height: 1.15;
        white-space: normal;
        overflow-wrap: anywhere;
        color: var(--_accent);
      }
      .progress dd::after {
        content: '';
        display: var(--_bars, block);
        height: 3px;
        margin-top: 2px;
        background: linear-gradient(90deg, var(--_accent) var(--progress), var(--_line) 0);
      }
    `,
  ];

  protected override selectPlay(): readonly unknown[] {
    return selectFigures(this.store);
  }

  protected renderPart(): TemplateResult {
    return html`<dl class="root panel">${figuresOf(this.store).map((figure) => this.#renderFigure(figure))}</dl>`;
  }

  #renderFigure({ label, value, isWords, isWide, isMinor, isExtra, progress }: Figure): TemplateResult {
    const kinds = [
      isWords && 'words',
      isWide && 'wide',
      isMinor && 'minor',
      isExtra && 'extra',
      progress !== undefined && 'progress',
    ];
    return html`
      <div
        class=${kinds.filter(Boolean).join(' ')}
        .style=${`--length:${value.length};--progress:${100 * (progress ?? 0)}%`}
      >
        <dt class="label" .textContent=${this.store.texts.get(label)}></dt>
        <dd .textContent=${value}></dd>
      </div>
    `;
  }
}
