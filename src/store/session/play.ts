import type { Action, Gesture } from '../../core/engine/actions.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import type { Ticking } from './ticker.js';

/** How often a stopwatch on the screen changes, in milliseconds. */
export const STOPWATCH_STEP = 100;
const COUNTDOWN_STEP = 500;

/** What is being played: a solo game, a match or a replay. A session holds one at a time. */
export interface Play extends Ticking {
  /** By seat. */
  readonly games: readonly RecordedGame[];
  /** The seats that people at this device steer. */
  readonly localSeats: readonly number[];
  readonly canPause: boolean;
  readonly isFinished: boolean;
  /** The buttons move nothing for now, as between two rounds. */
  readonly isResting?: boolean;
  /** The number that a countdown of its own shows, or 0. */
  readonly count?: number;
  /** A replay takes no input. */
  input?(seat: number, gesture: Gesture, action: Action): void;
  /** Ends it early, with a result. A match has no result until it is won, so it cannot be stopped. */
  stop?(): void;
}

/** A play that is the player's own, and so can be saved. Making one has no effect until it is advanced. */
export interface OwnPlay extends Play {
  /** Names the record that it is saved in. It is settled at the start, whatever the page sets afterwards. It is empty for a play that is never saved. */
  readonly saveName: string;
  /** The page did not set it up, so it never replaces the save of a game that the page did. */
  readonly isGuest?: boolean;
  /** Names the list in which its result is ranked, if it has one. */
  readonly rankingName?: string;
  /**
   * Tells one game from another across saves and tabs, so that it has one result. It is `null` for a game that is not
   * wholly this player's work, which has none.
   */
  gameId?: string | null;
  /** Whether anyone has pressed a button in it. */
  readonly hasInputs: boolean;
  /** It changes when something outside the store, such as a server, has changed what the screen shows. */
  readonly scene?: number;
  /** Where in `games` an event's seat is, if that can differ from its number. */
  placeOf?(seat: number | null): number | null;
  save(): string;
  /** Reads what `save` gave into a new play with the same `saveName`. Bad text throws. */
  restore(text: string): OwnPlay;
  /** Whether this is `earlier`, played on. */
  continues(earlier: this): boolean;
}

/** What has just happened to the current play. Saving and best results follow these. The page never sees them. */
export type PlayEvent =
  /** It waits behind the ready screen. */
  | 'prepared'
  | 'begun'
  | 'restored'
  /** The player pressed a button in it. */
  | 'played'
  | 'locked'
  | 'undone'
  | 'paused'
  /** A round is over, and another follows. */
  | 'round-ended'
  | 'ended'
  /** It was given up unfinished, for a new game. */
  | 'dropped'
  /** It made way, unfinished, for a restored game. It stays saved. */
  | 'shelved';

/** Three, two, one. */
export class Countdown implements Ticking {
  readonly showsPieces: boolean;

  #left = 3 * COUNTDOWN_STEP;

  constructor(showsPieces: boolean = true) {
    this.showsPieces = showsPieces;
  }

  /** 0 when it has run out. */
  get count(): number {
    return Math.ceil(this.#left / COUNTDOWN_STEP);
  }

  get idleTime(): number {
    return this.#left % COUNTDOWN_STEP || COUNTDOWN_STEP;
  }

  advance(ms: number): void {
    this.#left = Math.max(0, this.#left - ms);
  }
}

/** Whether the two are one game, at the same moment or at different ones. */
export function isSameGame(first: OwnPlay, second: OwnPlay): boolean {
  return first.hasInputs && second.hasInputs && (first.continues(second) || second.continues(first));
}
