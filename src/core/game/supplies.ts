import type { findFullRows, readBoardText } from '../formats/board-text.js';
import type { readGoalText } from '../formats/goal-text.js';
import type { readQueueText } from '../formats/queue-text.js';
import type { readTimeText } from '../formats/time-text.js';

/** The readers that a default game does without. */
interface TextReaders {
  readonly board: typeof readBoardText;
  readonly fullRows: typeof findFullRows;
  readonly queue: typeof readQueueText;
  readonly goal: typeof readGoalText;
  readonly time: typeof readTimeText;
}

/** Filled by `supplyOptions`: at once by most entries, and under the loader when a tag needs it. */
export const supplies: { readers?: TextReaders } = {};
