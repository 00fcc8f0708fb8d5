import type { Catalog, ResolvedOptions } from '../core/game/options.js';
import type { Plan } from './session/plan.js';
import type { PlayEvent } from './session/play.js';

/** What the feature `drill` does for a game whose `queue` is a pattern. */
export interface Drill {
  /** It reads patterns too. */
  readonly catalog: Catalog;
  /** Makes a puzzle's plan wait for a queue that can be solved. */
  amendPlan(plan: Plan): Plan;
  /** The plan's options for the next game, with a queue in place of a pattern. */
  draw(options: ResolvedOptions): ResolvedOptions;
  /** The page's pattern if it allows this queue, and otherwise the queue. */
  queueAsWritten(queue: string | null): string | null;
  /** Gives the next game the current puzzle's queue. */
  repeatUnlessSolved(): void;
  handlePlayEvent(event: PlayEvent): void;
}
