import { DeadlineGame } from '../engine/deadline-game.js';
import type { TimedRuleSet } from '../engine/timed-game.js';
import type { Goal } from './goal.js';

/** How a game starts and ends, under any rule set. */
export interface Mode {
  /** Changes the rules to suit the mode. */
  readonly adapt?: (rules: TimedRuleSet) => TimedRuleSet;
  readonly goal?: Goal;
  /** In seconds. */
  readonly timeLimit?: number;
  /** Where another game would top out, the well is emptied. */
  readonly endless?: boolean;
  /** Garbage comes by itself: as many rows as a `garbage` goal asks for, and otherwise without end. */
  readonly digs?: boolean;
  /** The page sets the goal and all of the pieces. */
  readonly authored?: boolean;
  /** Played against the clock: it shows the time, and begins with a countdown. */
  readonly race?: boolean;
  /** Nothing happens until the player acts, and a piece can be taken back. */
  readonly turnBased?: boolean;
  /** What results are compared by. A mode without it keeps no best result. */
  readonly rankedBy?: 'score' | 'time';
}

function atFixedLevel(rules: TimedRuleSet): TimedRuleSet {
  return { ...rules, level: (startLevel) => rules.level(startLevel, 0, 0) };
}

function withoutGravity(rules: TimedRuleSet): TimedRuleSet {
  return {
    ...rules,
    // With nothing to count, frames would only delay the buttons.
    timing: DeadlineGame,
    actions: [...rules.actions, 'sonic-drop', 'hard-drop'],
    spawn: (piece, board) => ({ ...rules.spawn(piece, board), y: board.rows - 1 - piece.shapes[0].top }),
    gravity: () => Infinity,
    softDrop: (_, factor) => (factor === Infinity ? 0 : 40),
    lockDelay: () => Infinity,
  };
}

const modes = {
  marathon: { rankedBy: 'score' },
  sprint: { adapt: atFixedLevel, goal: 'lines:40', race: true, rankedBy: 'time' },
  ultra: { adapt: atFixedLevel, timeLimit: 120, race: true, rankedBy: 'score' },
  zen: { adapt: withoutGravity, turnBased: true, endless: true },
  puzzle: { adapt: withoutGravity, turnBased: true, authored: true },
  dig: { adapt: atFixedLevel, goal: 'garbage:18', digs: true, race: true, rankedBy: 'time' },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof modes;

export const MODES: Readonly<Record<ModeName, Mode>> = modes;
