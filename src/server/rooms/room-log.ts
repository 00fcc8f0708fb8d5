import type { RoomEvent } from './room-events.js';
import type { SavedRoom } from './room.js';

/** Whatever follows a room's log on this server. */
export interface LogReader {
  /** It comes before any event, if the start of the log has been replaced by a snapshot. */
  restore(saved: SavedRoom): void;
  /** `time` is in milliseconds, on a clock that all the readers share. */
  apply(event: RoomEvent, time: number): void;
  save(): SavedRoom;
  /** Events may have been lost, so the log can no longer be followed. */
  fail(): void;
}

/** The events of one room. All its readers get them in the same order, with the same times. */
export interface RoomLog {
  append(event: RoomEvent): void;
  close(): void;
}

export interface RoomLogs {
  /** A room lives on in its log when no server is reading it. */
  readonly isDurable: boolean;
  open(name: string, reader: LogReader): RoomLog;
  /** It rejects if the store does not answer. */
  checkHealth(): Promise<unknown>;
  close(): Promise<void>;
}

/** For a single server. Each log has one reader, so nothing needs to be kept. */
export const memoryLogs: RoomLogs = {
  isDurable: false,
  open: (_, reader) => ({ append: (event) => reader.apply(event, Math.floor(performance.now())), close() {} }),
  async checkHealth() {},
  async close() {},
};
