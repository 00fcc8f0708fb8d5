import type { GameSetup, TimedRuleSet } from '../engine/timed-game.js';
import { goalSteps, goalTest, splitGoal, type Goal } from '../modes/goal.js';
import { MODES } from '../modes/modes.js';
import { spawnInView } from '../rules/parts/spawns.js';
import type { ResolvedOptions, SeededOptions } from './options.js';

/** The page's goal, or else the mode's. */
export function goalOf({ goal, mode }: ResolvedOptions): Goal | null {
  return goal ?? MODES[mode].goal ?? null;
}

function withGravity(rules: TimedRuleSet, factor: number): TimedRuleSet {
  if (factor === 1) return rules;
  return {
    ...rules,
    // A piece that does not fall would otherwise wait out of sight.
    spawn: factor === 0 ? spawnInView : rules.spawn,
    gravity: (level) => (factor === 0 ? Infinity : rules.gravity(level) / factor),
    // Less gravity does not slow the player's own drop.
    softDrop: (gravity, speed, level) => rules.softDrop(Math.min(gravity, rules.gravity(level)), speed, level),
  };
}

/** What the engine needs of a game's options. */
export function toSetup(options: SeededOptions, ruleSet: TimedRuleSet): GameSetup {
  const mode = MODES[options.mode];
  const rules = withGravity(ruleSet, options.gravity);
  const goal = goalOf(options);
  const [goalKind, count] = goal ? splitGoal(goal) : [];
  return {
    rules: mode.adapt?.(rules) ?? rules,
    handling: options.handling,
    seed: options.seed,
    startLevel: options.startLevel,
    previews: options.previews,
    size: { columns: options.columns, rows: options.rows },
    stack: options.board?.split('/') ?? [],
    queue: options.queue ?? '',
    hold: options.hold,
    // Only a plain `garbage:N` goal limits the rows of a dig. With any other goal they never run out.
    digRows: !mode.digs ? 0 : (goalKind === 'garbage' && count) || Infinity,
    queueOnly: !!mode.authored,
    timeLimit: Math.round((options.timeLimit ?? Infinity) * 1000),
    endless: !!mode.endless,
    goal: goalSteps(goal).map((step) => step.map(goalTest)),
  };
}
