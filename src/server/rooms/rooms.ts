import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { HEARTBEAT_INTERVAL } from '../../core/online/protocol.js';
import type { Config } from '../config.js';
import { isAllowedOrigin } from '../http/origins.js';
import type { Visitors } from '../http/visitors.js';
import { Connection } from './connection.js';
import { HostedRoom } from './hosted-room.js';
import type { RoomLogs } from './room-log.js';

/** Room for thousands of inputs, as a script may make at once. */
const MAX_MESSAGE_BYTES = 16_000;
const MAX_NAME_LENGTH = 64;
/** How long a client gets to answer when the server stops, in milliseconds. */
const STOP_WAIT = 500;

/** The room that a request names. People type these, so case and outer spaces do not count. */
function roomNameOf({ url = '' }: IncomingMessage): string | undefined {
  try {
    const name = decodeURIComponent(/^\/rooms\/([^/?]+)(\?|$)/.exec(url)![1])
      .trim()
      .normalize()
      .toLowerCase();
    return name && name.length <= MAX_NAME_LENGTH ? name : undefined;
  } catch {
    return undefined;
  }
}

function refuseUpgrade(stream: Duplex, status: number): void {
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
    stream.destroy(),
  );
}

/** The WebSockets at `/rooms/NAME`, and the rooms that they are in. */
export class Rooms {
  readonly #config: Config;
  readonly #visitors: Visitors;
  readonly #logs: RoomLogs;
  readonly #sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: MAX_MESSAGE_BYTES });
  readonly #connections = new Map<WebSocket, Connection>();
  readonly #rooms = new Map<string, HostedRoom>();

  constructor(config: Config, visitors: Visitors, logs: RoomLogs) {
    this.#config = config;
    this.#visitors = visitors;
    this.#logs = logs;
  }

  /** For the HTTP server's event of this name. */
  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    // Node has taken its own listener off, and an error with none would end the process.
    stream.on('error', () => {});
    const name = roomNameOf(request);
    if (!isAllowedOrigin(request, this.#config.origins)) return refuseUpgrade(stream, 403);
    if (name === undefined) return refuseUpgrade(stream, 404);
    const isOverLimit = (await this.#visitors.count(request)) > 0;
    this.#sockets.handleUpgrade(request, stream, head, (socket) => {
      const connection = this.#accept(socket, name);
      // A page cannot read the status of a refused upgrade, but it can read the reason for a close.
      if (isOverLimit) connection.close('too-many');
    });
  }

  /** Tells every client to connect again, which it may then do to another server. */
  async close(): Promise<void> {
    this.#sockets.close();
    const closings = [...this.#connections.keys()].map((socket) => new Promise((done) => socket.once('close', done)));
    for (const connection of this.#connections.values()) connection.close('unavailable');
    setTimeout(() => this.#connections.forEach((_, socket) => socket.terminate()), STOP_WAIT).unref();
    // The rooms first hear of the departures.
    await new Promise(setImmediate);
    for (const room of this.#rooms.values()) room.fail();
    await Promise.all([this.#logs.close(), ...closings]);
  }

  #accept(socket: WebSocket, name: string): Connection {
    const connection = new Connection(socket, () => this.#findRoom(name));
    // A timer for each spreads the heartbeats out. All at once, they would hold up the moves.
    const heartbeat = setInterval(() => connection.beat(), HEARTBEAT_INTERVAL);
    this.#connections.set(socket, connection);
    socket.on('close', () => {
      clearInterval(heartbeat);
      this.#connections.delete(socket);
    });
    return connection;
  }

  #findRoom(name: string): HostedRoom | undefined {
    if (!this.#rooms.has(name) && this.#makeSpace()) {
      this.#rooms.set(name, new HostedRoom(name, this.#logs, () => this.#rooms.delete(name)));
    }
    return this.#rooms.get(name);
  }

  /** An abandoned room is kept for its players to come back to, but the oldest gives way when the server is full. */
  #makeSpace(): boolean {
    for (const room of this.#rooms.values()) {
      if (this.#rooms.size < this.#config.maxRooms) break;
      if (room.isAbandoned) room.fail();
    }
    return this.#rooms.size < this.#config.maxRooms;
  }
}
