import { css, html, type TemplateResult } from 'lit';
import type { Piece } from '../../core/engine/piece.js';
import { describePieces } from '../../i18n/descriptions.js';
import { labelled } from '../../i18n/phrases.js';
import { paintPreviews } from '../../browser/render/previews.js';
import { Surface } from '../../browser/render/surface.js';
import { showsPieces } from '../../store/effective-settings.js';
import { canvasStyles } from '../styles/shared.js';
import { linkableStyles } from '../styles/themes.js';
import { LinkablePart } from './linkable-part.js';

export interface Previews {
  readonly title: 'next' | 'hold';
  readonly pieces: readonly Piece[];
  /** With none, the panel is not shown. */
  readonly slots: number;
  readonly isDimmed?: boolean;
}

/** A titled panel of pieces. */
export abstract class PreviewPart extends LinkablePart {
  static override styles = [
    linkableStyles,
    canvasStyles,
    css`
      :host {
        min-width: var(--_least-width, 96px);
      }
      .panel {
        padding: var(--_pad) 0 calc(var(--_pad) / 2);
        margin-bottom: var(--_stack-gap);
      }
      .label {
        display: var(--_titles, block);
        padding-inline: var(--_pad);
        text-align: var(--_label-align);
      }
      .pieces {
        position: relative;
        height: var(--_slot-height, calc(var(--slots) * var(--_cell) * 1.95));
      }
      .dimmed {
        opacity: 0.35;
      }
    `,
  ];

  #surface?: Surface;

  protected abstract get previews(): Previews;

  protected override attach(signal: AbortSignal): void {
    const paint = (surface: Surface): void => {
      const { pieces, slots } = this.previews;
      paintPreviews(surface, showsPieces(this.store) ? pieces : [], slots, this.tileStyle);
    };
    this.#surface = new Surface(this.renderRoot.querySelector('canvas')!, paint, signal);
  }

  protected override updated(): void {
    super.updated();
    this.#surface?.invalidate();
  }

  protected renderPart(): TemplateResult {
    const { texts } = this.store;
    const { title, pieces, slots, isDimmed } = this.previews;
    const label = showsPieces(this.store) ? labelled(texts, title, describePieces(texts, pieces)) : texts.get(title);
    return html`
      <div class="root panel" role="img" aria-label=${label} ?hidden=${!slots}>
        <div class="label" .textContent=${texts.get(title)}></div>
        <div class="pieces ${isDimmed ? 'dimmed' : ''}" .style=${`--slots:${slots}`}><canvas></canvas></div>
      </div>
    `;
  }
}
