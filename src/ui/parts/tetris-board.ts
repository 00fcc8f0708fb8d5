import { css, html, nothing, type TemplateResult } from 'lit';
import { cellsOf, dropped, topOf } from '../../core/engine/movement.js';
import { placedPiece, positionOf, selectStack, type Mark } from '../../core/position/position.js';
import { effectsOf, type Effects } from '../../browser/render/effects.js';
import { Surface } from '../../browser/render/surface.js';
import { paintWell, type MovePiece } from '../../browser/render/well.js';
import { showsGhost, showsPieces } from '../../store/effective-settings.js';
import { forwardScreenSlots } from '../screens/screen-slots.js';
import { canvasStyles, partStyles } from '../styles/shared.js';
import { GamePart } from './game-part.js';
import { keepTextTwin } from './text-twin.js';

/**
 * The well, with the ready, paused and result screens over it. It fits the box that it is given.
 *
 * @tag tetris-board
 * @csspart overlay - The layer that holds the screens.
 * @csspart button - The screens' buttons.
 */
export class TetrisBoard extends GamePart {
  static override styles = [
    partStyles,
    canvasStyles,
    css`
      :host {
        position: relative;
        width: 240px;
        max-width: 100%;
        aspect-ratio: var(--_columns, 10) / calc(var(--_rows, 20) + var(--_headroom, 0));
      }
      .root {
        position: absolute;
        inset: 0;
        background: var(--_well);
        outline: var(--_well-edge, 1px solid var(--_line));
      }
      canvas {
        background: var(--_image-well) center / cover;
      }
      /* The garbage that waits, as high as it would rise. */
      .meter {
        position: absolute;
        inset: auto calc(100% + 2px) 0 auto;
        width: max(3px, var(--_cell) * 0.25);
        height: min(100%, 100% * var(--incoming) / (var(--_rows, 20) + var(--_headroom, 0)));
        background: var(--_piece-z);
        forced-color-adjust: none;
      }
      .live {
        touch-action: none;
      }
    `,
  ];

  #movePiece: MovePiece | null = null;

  protected override selectPlay(): readonly unknown[] {
    return [this.shown.state.garbage.incoming];
  }

  /** The canvas and its text follow the game directly. A move costs a repaint, and no Lit update. */
  protected override attach(signal: AbortSignal): void {
    const { store } = this;
    const canvas = this.renderRoot.querySelector('canvas')!;
    const surface: Surface = new Surface(canvas, (_, isWhole) => this.#paint(surface, isWhole), signal);
    const selectWell = (): unknown[] => {
      const { state } = this.shown;
      return [...selectStack(state), this.#effects && state.time];
    };
    const repaintWell = (): void => {
      const effects = this.#effects;
      this.#noticeFirstScore();
      if (effects) store.session.ticker.requestWake(effects.lifetime);
      surface.invalidate();
    };
    const repaintPiece = (): void => (this.#effects ? surface.invalidate() : surface.invalidatePart());

    store.onPlay(selectWell, repaintWell, signal);
    store.onPlay(() => [this.shown.state.falling?.placement], repaintPiece, signal);
    keepTextTwin(canvas, store, () => (store.session.attract ? store.session.game : this.shown).state, signal);
  }

  protected override render(): TemplateResult {
    const { session, texts, environment, features } = this.store;
    const screens = html`<tetris-overlay part="overlay" exportparts="button">${forwardScreenSlots()}</tetris-overlay>`;
    const { incoming } = this.shown.state.garbage;
    const preventMenuInPlay = (event: Event): unknown => session.allows('move') && event.preventDefault();
    return html`
      <div class="root ${session.allows('press') ? 'live' : ''}" @contextmenu=${preventMenuInPlay}>
        <canvas role="group" aria-label=${texts.get('well')}></canvas>
        ${incoming ? html`<div class="meter" .style=${`--incoming:${incoming}`}></div>` : nothing}
        ${'celebrations' in features.code ? html`<tetris-callout .seat=${this.seat}></tetris-callout>` : nothing}
        ${'gestures' in features.code && !this.seat ? html`<tetris-gesture-guide></tetris-gesture-guide>` : nothing}
        ${'goals' in features.code ? html`<tetris-misfit exportparts="button"></tetris-misfit>` : nothing}
        ${environment.hasFloatingScreens ? nothing : screens}
      </div>
    `;
  }

  /** The feature `celebrations` loads only once there is something to celebrate. */
  #noticeFirstScore(): void {
    const { store } = this;
    const { scorer, endReason } = this.shown.state;
    const isLive = store.session.status === 'playing' || endReason === 'goal';
    if (isLive && (scorer.lines || scorer.lastLock?.points) && !store.environment.hasScored)
      store.setEnvironment({ hasScored: true });
  }

  get #effects(): Effects | null {
    const { scorer, time, clearing, endReason } = this.shown.state;
    return this.store.environment.prefersStill || endReason ? null : effectsOf(scorer.lastLock, time, clearing?.step);
  }

  get #marks(): Mark[] {
    const { marked, features } = this.store;
    const ofShape = features.code.goals?.shapeMarks(this.shown) ?? [];
    return [...ofShape, ...(marked?.cells.map((cell) => ({ cell, kind: marked.type, isHint: true })) ?? [])];
  }

  #paint(surface: Surface, isWhole: boolean): void {
    const { store, shown } = this;
    const { falling, board, rules, clearing } = shown.state;
    const { walls, headroom } = rules.presentation;
    const isUnderWay = store.session.hasBegun || shown === store.session.attract?.game;
    // On the ready screen, a piece that the well's top edge or the menu cuts off would look like a fault.
    const isWhollySeen =
      !!falling && topOf(falling.placement) < shown.options.rows + headroom && !store.page.values.menu;
    const isShown = showsPieces(store);
    const piece = isShown && (isUnderWay || isWhollySeen) ? placedPiece(falling?.placement) : null;
    const ghost = piece && isUnderWay && showsGhost(store) ? cellsOf(dropped(board, falling!.placement)) : [];
    if (!isWhole) return this.#movePiece?.(piece, ghost);

    const position = { ...positionOf(shown.state, this.#marks), piece };
    this.#movePiece = paintWell(surface, isShown ? position : { ...position, board: [], marks: [] }, {
      tileStyle: this.tileStyle,
      hasWalls: walls,
      headroom,
      ghost,
      isStill: store.environment.prefersStill,
      ...(isShown && { clearStep: clearing?.step, effects: this.#effects }),
    });
  }
}
