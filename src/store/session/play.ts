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
  /** The number shown by the play's own countdown, such as the one before a round, or 0. */
  readonly count?: number;
  /** A replay takes no input. */
  input?(seat: number, gesture: Gesture, action: Action): void;
  /** Ends it early, with a result. A match has no result until it is won, so it cannot be stopped. */
  stop?(): void;
}

/** Whether it is a match or the replay of a round, and not a solo game. */
export function hasTwoSeats({ games }: Play): boolean {
  return games.length > 1;
}

/** A play that is the player's own, and so can be saved. Making one has no effect until it is advanced. */
export interface OwnPlay extends Play {
  /**
   * Names the record that it is saved in, or is empty if it is never saved. Options that the page sets later do not
   * change it.
   */
  readonly saveName: string;
  /**
   * The game came from elsewhere, with other options than the page's. It never replaces a saved game that has the
   * page's.
   */
  readonly isGuest?: boolean;
  /** Names the list in which its result is ranked, if it has one. */
  readonly rankingName?: string;
  /**
   * Identifies the game across saves and tabs, so that it gets only one result. It is `null` for a game that is not
   * wholly this player's work, and such a game gets no result.
   */
  gameId?: string | null;
  /** Whether anyone has pressed a button in it. */
  readonly hasInputs: boolean;
  /** It changes when something outside the store, such as a server, has changed what the screen shows. */
  readonly scene?: number;
  /**
   * Turns the seat in an event into an index of `games`. They differ online, where the player's own game comes first.
   */
  placeOf?(seat: number | null): number | null;
  save(): string;
  /** Reads what `save` gave into a new play with the same `saveName`. Bad text throws. */
  restore(text: string): OwnPlay;
  /** Whether this is the same game as `earlier`, at the same moment or a later one. */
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
  /** A restored game or a replay has replaced it before its end. It stays saved. */
  | 'shelved';

/** The count of three, two, one before a race begins or resumes. */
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
