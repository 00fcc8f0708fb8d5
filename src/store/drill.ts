import type { Catalog, ResolvedOptions } from '../core/game/options.js';
import type { Plan } from './session/plan.js';
import type { PlayEvent } from './session/play.js';

/** What the feature `drill` does for a game whose `queue` is a pattern. */
export interface Drill {
  /** The readers of options, with one for `queue` that also accepts a pattern. */
  readonly catalog: Catalog;
  /** Makes a puzzle's plan wait for a queue that can be solved. */
  amendPlan(plan: Plan): Plan;
  /** The plan's options for the next game, with a queue in place of a pattern. */
  draw(options: ResolvedOptions): ResolvedOptions;
  /** Returns the page's pattern if this queue could have come from it, and otherwise the queue itself. */
  queueAsWritten(queue: string | null): string | null;
  /** Makes the next game use the current puzzle's queue again, unless the player has solved it. */
  repeatUnlessSolved(): void;
  handlePlayEvent(event: PlayEvent): void;
}
