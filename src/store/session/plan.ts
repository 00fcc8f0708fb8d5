import type { Fault } from '../../core/formats/values.js';
import type { ResolvedOptions } from '../../core/game/options.js';
import type { RuleSetRevision } from '../../core/rules/rule-sets.js';
import type { Playback } from './playback.js';

/** What the next game will be. */
export interface Plan {
  /** Equal for two plans that give the same games. */
  readonly id: string;
  readonly options: ResolvedOptions;
  readonly ruleSet: RuleSetRevision;
  /**
   * The options without the player's choices. The tag's properties return these, and a saved game is stored under them.
   */
  readonly pageOptions: ResolvedOptions;
  /** The page's bad values. Each has been replaced by its default. */
  readonly faults: readonly Fault[];
  /** The rows of the page's board that were dropped for being full, from 1 at the top. */
  readonly fullRows: readonly number[];
  /** The page set a replay, which is shown in place of a game. */
  readonly isReplay: boolean;
  /** Set once that replay has been read. */
  readonly playback?: Playback;
  /** Code that the game needs is still on its way. */
  readonly isLoading: boolean;
  /** Why no game can begin. */
  readonly error: string | null;
}
