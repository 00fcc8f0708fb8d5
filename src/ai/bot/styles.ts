// The weights are reasoned, not fitted: a hole costs about as much as ten rough steps, since it takes a few pieces
// to repair. They were checked by playing long games under every rule set, on other seeds than the benchmark's.
import type { SearchPosition } from '../../core/position/search-position.js';
import type { Style } from './evaluation.js';

/** Keeps the stack low and smooth, and takes any clear. */
export const SURVIVING: Style = {
  hasShaft: false,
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
  hasShaft: true,
  shaftCell: 40,
  hole: 80,
  holedRow: 80,
  landingRow: 4,
  clear: [0, 60, 70, 70, -150],
};

/** In rows. With less room above the stack, it is too near the top to wait for an I. */
const STACKING_HEADROOM = 7;
/** A smaller well has no room for a shaft. */
const STACKING_SIZE = { columns: 8, rows: 16 };

export function styleFor({ board, physics, hasHold, hasLastPiece }: SearchPosition): Style {
  if (physics.isInstant) return SLIDING;
  // Waiting for an I pays only if one is sure to come, a misfit can be held, and no odd piece can spoil the stack.
  const canStack = !hasLastPiece && hasHold && !physics.rules.pieceTypes.includes('R');
  const isRoomy = board.columns >= STACKING_SIZE.columns && board.rows >= STACKING_SIZE.rows;
  return canStack && isRoomy && board.rows - board.height >= STACKING_HEADROOM ? STACKING : SURVIVING;
}
