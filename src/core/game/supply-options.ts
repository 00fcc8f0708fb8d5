import { findFullRows, readBoardText } from '../formats/board-text.js';
import { readGoalText } from '../formats/goal-text.js';
import { readQueueText } from '../formats/queue-text.js';
import { readTimeText } from '../formats/time-text.js';
import { OTHER_RULE_SETS } from '../rules/other-rule-sets.js';
import { RULE_SETS } from '../rules/rule-sets.js';
import { RecordedGame } from './recorded-game.js';
import { restoreRecordedGame } from './restore.js';
import { supplies } from './supplies.js';

/** Makes every option work: it adds the other rule sets, and the readers of text. */
export function supplyOptions(): void {
  Object.assign(RULE_SETS, OTHER_RULE_SETS);
  supplies.readers = {
    board: readBoardText,
    fullRows: findFullRows,
    queue: readQueueText,
    goal: readGoalText,
    time: readTimeText,
  };
  RecordedGame.restore = restoreRecordedGame;
}
