/** These keep acting for as long as they are held. The others act once for each press. */
export const HELD_ACTIONS = ['left', 'right', 'soft-drop'] as const;

/** Replays store an action as its index here, so the order is fixed. */
export const ACTIONS = [
  ...HELD_ACTIONS,
  'sonic-drop',
  'hard-drop',
  'rotate-cw',
  'rotate-ccw',
  'rotate-180',
  'hold',
] as const;

export type Action = (typeof ACTIONS)[number];

export function isHoldable(action: Action): boolean {
  return (HELD_ACTIONS as readonly Action[]).includes(action);
}

/**
 * A tap is a press and a release with nothing between them, not even an instant auto-shift. A charge is a press of `left`
 * or `right` whose auto-shift is already repeating, as happens when it is held through a countdown.
 */
export type Gesture = 'tap' | 'press' | 'charge' | 'release';

export interface Handling {
  /** Milliseconds from the press of a direction to its first repeat. */
  readonly das: number;
  /** Milliseconds between repeats. 0 is instant. */
  readonly arr: number;
  /** Milliseconds that auto-shift waits after a new piece. */
  readonly dcd: number;
  /** How many times faster than gravity a soft drop falls. */
  readonly softDrop: number;
}
