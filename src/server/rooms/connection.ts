import { randomUUID } from 'node:crypto';
import type { RawData, WebSocket } from 'ws';
import { CLOSE_CODE, PROTOCOL_VERSION, type CloseReason } from '../../core/online/protocol.js';
import type { SeatNumber } from '../../core/round/round.js';
import { Refusal } from '../refusal.js';
import { digestOf } from '../secrets.js';
import type { HostedRoom } from './hosted-room.js';
import { readHello, readPlayerMessage } from './messages.js';

/** The most messages between two heartbeats. It is four times what a player sends, to allow for a burst after a stall. */
const MAX_MESSAGES = 400;
/** How much may wait to be sent to a slow client. The welcome message of the longest match fits in it. */
const MAX_BUFFERED_BYTES = 2_000_000;
const HEARTBEAT = JSON.stringify({ type: 'heartbeat' });

/** One visitor's WebSocket. It checks the form and the rate of their messages, and the room judges the rest. */
export class Connection {
  readonly id = randomUUID();
  /** It is `null` for a spectator, and unset until the room has welcomed them. */
  seat?: SeatNumber | null;

  readonly #socket: WebSocket;
  readonly #findRoom: () => HostedRoom | undefined;
  #room?: HostedRoom;
  #messages = 0;
  #heartbeats = 0;
  #hasAnswered = true;

  /** `findRoom` gives nothing if the server has no space for another room. */
  constructor(socket: WebSocket, findRoom: () => HostedRoom | undefined) {
    this.#socket = socket;
    this.#findRoom = findRoom;
    socket.on('message', (data) => this.#receive(data));
    socket.on('pong', () => {
      this.#hasAnswered = true;
      this.#count();
    });
    socket.on('ping', () => this.#count());
    socket.on('close', () => this.#room?.exit(this));
    // After a bad or oversized frame, ws itself closes the socket with the standard code for it.
    socket.on('error', () => {});
  }

  send(text: string): void {
    if (this.#socket.bufferedAmount > MAX_BUFFERED_BYTES) this.close('too-slow');
    else if (this.#isOpen) this.#socket.send(text);
  }

  close(reason: CloseReason): void {
    if (!this.#isOpen) return;
    this.#socket.close(CLOSE_CODE, reason);
    // The client may never confirm the close, so tell the room now. The microtask lets it finish its current event first.
    queueMicrotask(() => this.#room?.exit(this));
  }

  /** A browser answers a ping by itself, also in a background tab. A page cannot see one, so it gets a message too. */
  beat(): void {
    if (!this.#hasAnswered || !this.#isOpen) return this.#socket.terminate();
    if (!this.#room && this.#heartbeats++) return this.close('idle');
    this.#messages = 0;
    this.#hasAnswered = false;
    this.#socket.ping();
    this.send(HEARTBEAT);
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #count(): void {
    if (++this.#messages > MAX_MESSAGES) this.close('too-fast');
    // This client ignores the close. It is no longer read, and the next heartbeat ends it.
    if (this.#messages > 10 * MAX_MESSAGES) this.#socket.pause();
  }

  #receive(data: RawData): void {
    this.#count();
    if (!this.#isOpen) return;
    try {
      const parsed = JSON.parse(data.toString());
      if (!this.#room) this.#greet(parsed);
      else if (this.seat === null) this.close('nonsense');
      else this.#room.append({ type: 'message', connection: this.id, message: readPlayerMessage(parsed) });
    } catch (error) {
      this.close(error instanceof Refusal ? 'bad-name' : 'nonsense');
    }
  }

  #greet(parsed: { type?: unknown; version?: unknown }): void {
    // Nothing else about another version's hello can be relied on.
    if (parsed.type === 'hello' && parsed.version !== PROTOCOL_VERSION) return this.close('version');
    const { key, roomId, name, handling, wins, seed } = readHello(parsed);
    this.#room = this.#findRoom();
    if (!this.#room) return this.close('server-full');
    this.#room.enter(this, {
      type: 'arrival',
      connection: this.id,
      keyDigest: digestOf(key),
      roomId,
      name,
      handling,
      wins,
      seed,
    });
  }
}
