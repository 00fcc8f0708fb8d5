import { css, html, nothing, type TemplateResult } from 'lit';
import { misfitOf } from '../../../ai/drills/shape-fit.js';
import type { Cell } from '../../../core/engine/piece.js';
import { showsPieces } from '../../../store/effective-settings.js';
import { GamePart } from '../../../ui/parts/game-part.js';
import { partStyles } from '../../../ui/styles/shared.js';

/** Crosses out a piece that cannot be part of the puzzle's shape, and offers to take it back. It lies over the well. */
export class TetrisMisfit extends GamePart {
  static override styles = [
    partStyles,
    css`
      :host,
      .root,
      svg {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        pointer-events: none;
      }
      path {
        stroke: var(--_text);
        stroke-width: 0.13;
        stroke-linecap: round;
      }
      .edge {
        stroke: var(--_well);
        stroke-width: 0.34;
      }
      /* It keeps below the next piece, and away from the crosses. */
      .panel {
        position: absolute;
        inset: calc(var(--_row) * 3.3) 4px auto;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 4px 8px;
        padding: 6px;
        text-align: center;
        text-wrap: balance;
      }
      .low {
        inset: auto 4px 4px;
      }
      button {
        pointer-events: auto;
      }
    `,
  ];

  protected override selectPlay(): readonly unknown[] {
    const { scorer, clearing } = this.shown.state;
    return [scorer.pieces, !clearing];
  }

  protected override attach(signal: AbortSignal): void {
    const { store } = this;
    const { events } = store.session;
    const speak = (): void => store.change(() => this.#cells && events.push('say', [store.texts.get('misfit')]));
    events.on('piece-lock', speak, signal);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { store, shown } = this;
    const cells = showsPieces(store) && !store.session.playback && this.#cells;
    if (!cells) return nothing;
    const { columns, rows } = shown.options;
    const wall = Number(shown.presentation.walls);
    const height = rows + shown.presentation.headroom;
    const crosses = cells.map(([x, y]) => `M${x + 0.28} ${height - y - 0.72}l.44 .44m0-.44l-.44 .44`).join('');
    const isHigh = cells.some(([, y]) => y >= Math.max(4, rows - 9));
    const undo = (): void => this.request('undo');
    // The other screens have their own words and buttons.
    const note = html`
      <div class="panel ${isHigh ? 'low' : ''}">
        <p .textContent=${store.texts.get('misfit')}></p>
        <button part="button" class="primary" .textContent=${store.texts.get('undo')} @click=${undo}></button>
      </div>
    `;
    return html`
      <div class="root" .style=${`--_row:${100 / height}%`}>
        <svg viewBox="${-wall} 0 ${columns + 2 * wall} ${height + wall}" aria-hidden="true">
          <path class="edge" d=${crosses} />
          <path d=${crosses} />
        </svg>
        ${store.session.allows('move') ? note : nothing}
      </div>
    `;
  }

  /** Where the piece's cells are now. It may have cleared rows. Outside a puzzle there are always more pieces to mend it with. */
  get #cells(): Cell[] | undefined {
    if (!this.shown.mode.authored) return undefined;
    const { scorer, clearing } = this.shown.state;
    const gone = clearing ? [] : (scorer.lastLock?.rows ?? []);
    return misfitOf(this.shown)
      ?.filter(([, y]) => !gone.includes(y))
      .map(([x, y]) => [x, y - gone.filter((row) => row < y).length]);
  }
}
