// The weights are reasoned, not fitted: a hole costs about as much as ten rough steps, since it takes a few pieces
// to repair. They were checked by playing long games under every rule set, on other seeds than the benchmark's.
import { WIDTH } from '../engine/board.js';
import type { Style } from './evaluation.js';
import type { View } from './view.js';

/** Keeps the stack low and smooth, and takes any clear. */
const SURVIVING: Style = {
  shaft: 0,
  shaftCell: 0,
  hole: 40,
  holedRow: 60,
  lid: 4,
  step: 8,
  cliff: 6,
  climb: 0,
  gap: 6,
  deepGap: 15,
  danger: 2,
  landingRow: 8,
  clear: [0, 0, 0, 0, 0],
};

/** Keeps the middle high, so that a piece which lands at once can still slide down to either wall. */
const SLIDING: Style = { ...SURVIVING, climb: 10 };

/** Builds beside an empty right column, and waits for an I. */
const STACKING: Style = {
  ...SURVIVING,
  shaft: 1 << (WIDTH - 1),
  shaftCell: 40,
  hole: 80,
  holedRow: 80,
  landingRow: 4,
  clear: [0, 60, 70, 70, -150],
};

/** In rows. A higher stack is too near the top to wait for an I. */
const MAX_STACKING_HEIGHT = 13;

export function styleFor({ board, physics, hasHold, hasLastPiece }: View): Style {
  if (physics.isInstant) return SLIDING;
  // Waiting for an I pays only if one is sure to come, a misfit can be held, and no odd piece can spoil the stack.
  const canStack = !hasLastPiece && hasHold && !physics.rules.pieceTypes.includes('R');
  return canStack && board.height <= MAX_STACKING_HEIGHT ? STACKING : SURVIVING;
}
