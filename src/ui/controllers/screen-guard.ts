import { changeTest } from '../../store/changes.js';
import { GameController } from './game-controller.js';

/** How far the second press of a double click or a double tap may be from the first, in CSS pixels. */
const SLOP = { mouse: 6, finger: 48 };
const SCREENS = ['tetris-overlay', 'tetris-settings', 'tetris-analysis'];

/** Keeps from each screen the clicks and taps that were meant for the one before. */
export class ScreenGuard extends GameController {
  /** The screen that the last pointer was meant for, or `null` if that had already gone. */
  #meantFor: number | null = null;

  protected connect(signal: AbortSignal): void {
    const { session, dialogs, presses } = this.store;
    const hasScreenChanged = changeTest(() => [session.phase, dialogs.open]);
    let wasPlaying = false;
    this.store.onScene(() => {
      if (!hasScreenChanged()) return;
      const wasStopped = session.play.games.every(({ state }) => state.endReason === 'stopped');
      presses.showScreen(wasPlaying && session.phase === 'over' && !wasStopped);
      wasPlaying = session.phase === 'playing';
    }, signal);

    const options = { signal, capture: true };
    this.host.addEventListener('pointerdown', (event) => this.#onPointerDown(event), options);
    // A slider moves at the first of these, and a button acts at the second.
    this.host.addEventListener('mousedown', (event) => this.#dropIfStale(event), options);
    this.host.addEventListener('click', (event) => this.#dropIfStale(event), options);
  }

  #onPointerDown({ pointerType, clientX: x, clientY: y }: PointerEvent): void {
    const { presses } = this.store;
    const isFinger = pointerType !== 'mouse';
    const place = { x, y, slop: isFinger ? SLOP.finger : SLOP.mouse };
    this.#meantFor = presses.isStale({ source: pointerType, isPlayInput: isFinger, place }) ? null : presses.screen;
  }

  #dropIfStale(event: MouseEvent): void {
    // A key, a script or a screen reader clicks with no pointer.
    if (event.detail === 0 || this.#meantFor === this.store.presses.screen) return;
    if (!event.composedPath().some((target) => SCREENS.includes((target as Element).localName))) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
