import { FIERCE, GENTLE, type Weights } from './weights.js';

/** How well and how fast a bot plays. */
export interface Level {
  readonly weights: Weights;
  /** How many pieces a plan covers, and how many positions it follows from each to the next. They bound its work. */
  readonly depth: number;
  readonly width: number;
  /** It misjudges each placement by up to this cost. */
  readonly error: number;
  /**
   * Each piece that it has played adds this to `error`. So a low level begins tidily, loses its grip, and tops out in
   * time.
   */
  readonly tiring?: number;
  /** Its pace in milliseconds: it looks at each new piece for `pieceMs`, and takes `tapMs` over each tap. */
  readonly pieceMs: number;
  readonly tapMs: number;
}

/** From level 1. A tap must take less than the lock delay, or a piece would lock on its way into a spin. */
export const LEVELS: readonly Level[] = [
  { weights: GENTLE, depth: 1, width: 1, error: 350, tiring: 20, pieceMs: 1400, tapMs: 230 },
  { weights: GENTLE, depth: 1, width: 1, error: 320, tiring: 4, pieceMs: 1250, tapMs: 220 },
  { weights: FIERCE, depth: 1, width: 1, error: 60, pieceMs: 1000, tapMs: 190 },
  { weights: FIERCE, depth: 2, width: 3, error: 60, pieceMs: 750, tapMs: 150 },
  { weights: FIERCE, depth: 3, width: 3, error: 40, pieceMs: 560, tapMs: 120 },
  { weights: FIERCE, depth: 4, width: 4, error: 20, pieceMs: 420, tapMs: 95 },
  { weights: FIERCE, depth: 5, width: 6, error: 0, pieceMs: 320, tapMs: 70 },
  { weights: FIERCE, depth: 6, width: 10, error: 0, pieceMs: 230, tapMs: 52 },
  { weights: FIERCE, depth: 6, width: 18, error: 0, pieceMs: 160, tapMs: 38 },
  { weights: FIERCE, depth: 6, width: 36, error: 0, pieceMs: 100, tapMs: 25 },
];
