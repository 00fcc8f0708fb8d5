import { toJson } from '../../core/formats/values.js';
import type { CloseReason, ServerMessage, Welcome } from '../../core/online/protocol.js';
import type { SeatNumber } from '../../core/round/round.js';
import { logFault } from '../log.js';
import type { Connection } from './connection.js';
import type { Arrival, RoomEvent } from './room-events.js';
import type { LogReader, RoomLog, RoomLogs } from './room-log.js';
import { Room, type Audience, type SavedRoom } from './room.js';

/** For each room, on each server. */
const MAX_SPECTATORS = 50;

/** A room on this server. It follows the room's log, passes on what happens to its own connections, and keeps its time. */
export class HostedRoom implements Audience, LogReader {
  readonly #log: RoomLog;
  readonly #isDurable: boolean;
  readonly #onClose: () => void;
  readonly #connections = new Map<string, Connection>();
  #room = new Room(this);
  /** The log's clock, less this server's. */
  #clockOffset = 0;
  #timer?: NodeJS.Timeout;
  /** When the timer fires, on this server's clock. Old events give a wrong offset while a log loads, and the next new one corrects it. */
  #wakeAt = Infinity;
  #isClosed = false;

  constructor(name: string, logs: RoomLogs, onClose: () => void) {
    this.#log = logs.open(name, this);
    this.#isDurable = logs.isDurable;
    this.#onClose = onClose;
  }

  /** Nobody is here, and no match is waiting for them. */
  get isAbandoned(): boolean {
    return !this.#connections.size && !this.#room.isPlaying;
  }

  enter(connection: Connection, arrival: Arrival): void {
    this.#connections.set(connection.id, connection);
    this.append(arrival);
  }

  exit({ id, seat }: Connection): void {
    if (!this.#connections.delete(id)) return;
    if (seat !== null) this.append({ type: 'departure', connection: id });
    this.#closeIfUnused();
  }

  append(event: RoomEvent): void {
    if (!this.#isClosed) this.#log.append(event);
  }

  restore(saved: SavedRoom): void {
    this.#room = new Room(this, saved);
  }

  save(): SavedRoom {
    return this.#room.save();
  }

  apply(event: RoomEvent, time: number): void {
    this.#clockOffset = time - performance.now();
    try {
      this.#room.apply(event, time);
    } catch (error) {
      // A fault in one room must not end the others.
      logFault('A room', error);
      return this.fail();
    }
    // Nearly every event puts the deadline off, so the timer is moved only when it would be late.
    if (this.#deadline < this.#wakeAt) this.#sleep();
    this.#closeIfUnused();
  }

  fail(): void {
    this.dismissAll('unavailable');
    this.#close();
  }

  admit(id: string, seat: SeatNumber | null, welcome: () => Welcome): void {
    const connection = this.#connections.get(id);
    if (!connection) return;
    const spectators = [...this.#connections.values()].filter((other) => other.seat === null);
    if (seat === null && spectators.length >= MAX_SPECTATORS) return connection.close('room-full');
    connection.seat = seat;
    connection.send(toJson(welcome()));
  }

  tell(message: ServerMessage, except?: string): void {
    // Moves have no `Infinity` to take care of, and are written faster without that.
    const text = 'type' in message ? toJson(message) : JSON.stringify(message);
    for (const connection of this.#connections.values()) {
      if (connection.seat !== undefined && connection.id !== except) connection.send(text);
    }
  }

  dismiss(id: string, reason: CloseReason): void {
    this.#connections.get(id)?.close(reason);
  }

  /** Closing an idle room spares a visitor who has not been welcomed yet. Their arrival opens the room anew. */
  dismissAll(reason: CloseReason): void {
    for (const connection of this.#connections.values()) {
      if (reason !== 'idle' || connection.seat !== undefined) connection.close(reason);
    }
  }

  #sleep(): void {
    clearTimeout(this.#timer);
    this.#wakeAt = this.#deadline;
    if (this.#wakeAt === Infinity) return;
    this.#timer = setTimeout(() => this.#wake(), this.#wakeAt - performance.now() + 1);
  }

  #wake(): void {
    this.#wakeAt = Infinity;
    if (performance.now() >= this.#deadline) this.append({ type: 'tick' });
    else this.#sleep();
  }

  get #deadline(): number {
    return this.#room.deadline - this.#clockOffset;
  }

  #closeIfUnused(): void {
    if (!this.#connections.size && (this.#isDurable || this.#room.deadline === Infinity)) this.#close();
  }

  #close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#log.close();
    this.#onClose();
  }
}
