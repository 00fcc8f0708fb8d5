import type { Action } from '../engine/actions.js';
import type { GameEvents } from './events.js';
import type { Snapshot } from './snapshot.js';

/** A headless game. The same options and the same timed inputs always give the same game. */
export interface Game {
  /** Adds a listener, and returns a function that removes it. */
  on<Name extends keyof GameEvents>(name: Name, listener: (detail: GameEvents[Name]) => void): () => void;
  /** Holds a button down. `left`, `right` and `soft-drop` go on acting until they are released. */
  press(action: Action): void;
  release(action: Action): void;
  /** Presses and releases, with no time passing. */
  tap(action: Action): void;
  /** Lets time pass. Fractions of a millisecond are carried over. */
  advance(ms: number): void;
  /** Takes back the last piece, in `zen` and `puzzle`. */
  undo(): void;
  /** Queues 1 to 100 rows with one hole, which the seed places unless it is given. Bad values throw. */
  addGarbage(rows: number, hole?: number): void;
  /** Ends the game with the reason `stopped`. */
  stop(): void;
  /** An independent copy, without listeners. */
  clone(): Game;
  snapshot(): Snapshot;
  /** The game so far, as URL-safe text. */
  getReplay(): string;
}
