import type { WellSize } from '../../engine/board.js';
import { topOf, type Placement } from '../../engine/movement.js';
import type { Clear, ClearStep } from '../../engine/rule-set.js';

export function clearAtOnce(rows: readonly number[]): ClearStep[] {
  return [{ rows, duration: 0, remove: rows }];
}

export function sticksOutWithoutClearing(placement: Placement, { rows }: Clear, well: WellSize): boolean {
  return topOf(placement) >= well.rows && rows.length === 0;
}
