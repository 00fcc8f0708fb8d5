import { changeTest } from '../../store/changes.js';
import type { Store } from '../../store/store.js';

/** How far the second press of a double click or a double tap may be from the first, in CSS pixels. */
const SLOP = { mouse: 6, finger: 48 };
const SCREENS = ['tetris-overlay', 'tetris-settings', 'tetris-analysis'];

/** Stops a click or a tap that was meant for one screen from pressing a button on the next. */
export function guardScreens(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const { session, dialogs, presses } = store;
  const hasScreenChanged = changeTest(() => [session.phase, dialogs.open]);
  let wasPlaying = false;
  /** The number of the screen that the last pointer was meant for, or `null` if that screen had already gone. */
  let meantFor: number | null = null;

  function onPointerDown({ pointerType, clientX: x, clientY: y }: PointerEvent): void {
    const isFinger = pointerType !== 'mouse';
    const place = { x, y, slop: isFinger ? SLOP.finger : SLOP.mouse };
    meantFor = presses.isStale({ source: pointerType, isPlayInput: isFinger, place }) ? null : presses.screen;
  }

  function dropIfStale(event: MouseEvent): void {
    // A click from a key, a script or a screen reader has a `detail` of 0, and is always meant.
    if (event.detail === 0 || meantFor === presses.screen) return;
    if (!event.composedPath().some((target) => SCREENS.includes((target as Element).localName))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  store.onScene(() => {
    if (!hasScreenChanged()) return;
    const wasStopped = session.play.games.every(({ state }) => state.endReason === 'stopped');
    presses.showScreen(wasPlaying && session.phase === 'over' && !wasStopped);
    wasPlaying = session.phase === 'playing';
  }, signal);

  const options = { signal, capture: true };
  host.addEventListener('pointerdown', onPointerDown, options);
  // A slider moves at the first of these events, and a button acts at the second.
  host.addEventListener('mousedown', dropIfStale, options);
  host.addEventListener('click', dropIfStale, options);
}
