import type { Snapshot } from '../../core/game/snapshot.js';
import type { Status } from '../../store/session/events.js';

/** A match at one moment, as plain data. */
export interface VersusSnapshot {
  status: Status;
  /** The rounds that each seat has won. */
  wins: [number, number];
  /** Of the round on the screen. */
  games: [Snapshot, Snapshot];
}
