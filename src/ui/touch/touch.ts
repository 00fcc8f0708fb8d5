// All that only a touch screen needs, except the on-screen buttons, which a page may also show to a mouse.
import { listenForGestures } from '../../browser/input/gestures.js';
import { provide } from '../../browser/loading/registry.js';
import { windowOf } from '../../browser/window.js';
import type { Store } from '../../store/store.js';
import { adoptStyles } from '../adopt-styles.js';
import { define } from '../portable-element.js';
import '../screens/tetris-scroll-cue.js';
import { bareStyles } from './styles.js';
import { TetrisGestureGuide } from './tetris-gesture-guide.js';

/** In milliseconds, by the rows that a lock has cleared. */
const VIBRATIONS = [10, 30, 45, 60, 120];

function attach(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const { navigator } = windowOf(host);
  listenForGestures(store, signal, host);
  adoptStyles(host, bareStyles, signal);
  store.session.events.on(
    'piece-lock',
    ({ count }) => store.player.preferences.vibration && navigator.vibrate?.(VIBRATIONS[Math.min(count, 4)]),
    signal,
  );
}

define('tetris-gesture-guide', TetrisGestureGuide);
provide('gestures', { attach });
