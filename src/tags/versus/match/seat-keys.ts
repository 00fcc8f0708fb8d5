import type { Keys } from '../../../store/settings/key-bindings.js';

/** With four hands on a keyboard, a stray letter must neither restart nor mute. */
const UNBOUND = { 'rotate-180': [], restart: [], mute: [], undo: [] };

/** For two people at one keyboard. Each moves and turns with a cross of keys. */
export const SEAT_KEYS: readonly Partial<Keys>[] = [
  {
    ...UNBOUND,
    left: ['KeyA'],
    right: ['KeyD'],
    'soft-drop': ['KeyS'],
    'hard-drop': ['Space'],
    'rotate-cw': ['KeyW'],
    'rotate-ccw': ['KeyQ'],
    hold: ['KeyE'],
  },
  { ...UNBOUND, 'hard-drop': ['KeyL'], 'rotate-cw': ['ArrowUp'], 'rotate-ccw': ['KeyK'], hold: ['KeyJ'] },
];
