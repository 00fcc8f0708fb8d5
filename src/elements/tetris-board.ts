import { css, html, type TemplateResult } from 'lit';
import { describePiece, describeStack } from '../i18n/descriptions.js';
import { effectsOf, NO_EFFECTS, type Effects } from '../render/effects.js';
import { Surface } from '../render/surface.js';
import { paintWell, type WellPainter } from '../render/well.js';
import { showsGhost, tileStyleOf } from '../store/effective-settings.js';
import { loadFeature } from './base/features.js';
import { GamePart } from './base/game-part.js';
import { canvasStyles, partStyles } from './styles/shared.js';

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
        aspect-ratio: 1 / 2;
      }
      .root {
        position: absolute;
        inset: 0;
        background: var(--_well);
        outline: var(--_well-edge, 1px solid var(--_line));
      }
      .live {
        touch-action: none;
      }
    `,
  ];

  #painter: WellPainter | null = null;

  protected override select(): readonly unknown[] {
    return [this.store.session.isLive];
  }

  /** The canvas and its text follow the game directly. A move costs a repaint, and no Lit update. */
  protected override attach(): void {
    const { store, signal } = this;
    const canvas = this.renderRoot.querySelector('canvas')!;
    const [pieceText, stackText] = canvas.children;
    const surface: Surface = new Surface(canvas, (_, isWhole) => this.#paint(surface, isWhole), signal);
    const selectStack = (): unknown[] => {
      const { state } = store.shown;
      return [
        state,
        state.scorer.pieces,
        state.board.height,
        state.pause?.step,
        store.showsPieces,
        store.session.status,
      ];
    };
    const selectScene = (): unknown[] => [...selectStack(), this.#effects !== NO_EFFECTS && store.shown.state.time];
    const selectPiece = (): unknown[] => [store.shown.state.falling?.placement, store.showsPieces];
    const describe = (element: Element, words: typeof describePiece): void => {
      element.textContent =
        store.showsPieces && store.shown === store.session.game ? words(store.texts, store.shown.state) : '';
    };
    const followPiece = (): void => {
      if (this.#effects === NO_EFFECTS) surface.invalidatePart();
      else surface.invalidate();
      describe(pieceText, describePiece);
    };

    store.watch(selectScene, () => surface.invalidate(), signal);
    store.watch(selectStack, () => describe(stackText, describeStack), signal);
    store.watch(selectPiece, followPiece, signal);
    if (navigator.maxTouchPoints > 0 || store.surroundings.isTouchDevice)
      void this.#listenForGestures(canvas.parentElement!);
  }

  async #listenForGestures(well: HTMLElement): Promise<void> {
    const { store, signal } = this;
    const gestures = await loadFeature(store, 'touch gestures', import('../input/gestures.js'));
    gestures?.listenForGestures(well, store, signal);
  }

  protected override render(): TemplateResult {
    const { session, texts } = this.store;
    const holdStill = (event: Event): unknown => session.isLive && event.preventDefault();
    return html`
      <div class="root ${session.isLive ? 'live' : ''}" @contextmenu=${holdStill}>
        <canvas role="group" aria-label=${texts.get('well')}>
          <p></p>
          <p></p>
        </canvas>
        <tetris-callout></tetris-callout>
        <tetris-overlay part="overlay" exportparts="button"></tetris-overlay>
      </div>
    `;
  }

  get #effects(): Effects {
    const { shown, surroundings } = this.store;
    return surroundings.prefersStill || shown.state.endReason ? NO_EFFECTS : effectsOf(shown.state);
  }

  #paint(surface: Surface, isWhole: boolean): void {
    if (!isWhole) return this.#painter?.movePiece();
    const { store } = this;
    const { session, shown, showsPieces } = store;
    const effects = this.#effects;
    const isUnderWay = session.hasBegun || shown !== session.game;
    this.#painter = paintWell(surface, {
      game: shown.state,
      effects,
      tileStyle: tileStyleOf(store),
      showsPieces,
      showsGhost: isUnderWay && showsGhost(store),
      isStill: store.surroundings.prefersStill,
    });
    if (effects !== NO_EFFECTS) session.requestFrame();
  }
}
