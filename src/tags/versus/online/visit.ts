import type { CloseReason, Hello } from '../../../core/online/protocol.js';
import { RoomClient } from '../../../core/online/room-client.js';
import type { RecordedRound, SeatNumber } from '../../../core/round/round.js';
import { takePlace } from './places.js';
import { RoomSocket } from './room-socket.js';
import { Ticket } from './ticket.js';

/** After this many failed tries, the visitor is told that the server does not answer. */
const MAX_QUIET_FAILURES = 3;
/** How long a game may stand still for want of the server, in milliseconds, before its connection is given up. */
const CUT_OFF_LIMIT = 2000;
/** After these reasons for a closed connection, it is worth connecting again. */
const TEMPORARY: readonly CloseReason[] = ['unavailable', 'too-slow', 'bad-name'];

export type Trouble = CloseReason | 'unreachable';

/** What a visit needs of its tag. */
export interface VisitHost {
  readonly introduction: Pick<Hello, 'name' | 'handling' | 'wins' | 'seed'>;
  /** Every change to the visit runs inside this, so that the screen follows. */
  change(job: () => void): void;
  roundEnded(round: RecordedRound): void;
  matchEnded(winner: SeatNumber): void;
  troubled(trouble: Trouble): void;
}

/** One stay in one room, over as many connections as that takes. */
export class Visit {
  readonly address: string;
  readonly ticket: Ticket;
  readonly client: RoomClient;
  /** Why the visit is over. */
  end: CloseReason | null = null;
  /** By seat. A player who has left still has a name in the result. */
  readonly names = ['', ''];

  readonly #host: VisitHost;
  readonly #socket: RoomSocket;
  /** It aborts at `suspend`. */
  #connection = new AbortController();
  #isInMatch = false;
  #isLeaving = false;
  #cutOffAt = Infinity;
  #sentProfile = '';

  /** `ticket` is that of an earlier visit to the same room. */
  constructor(address: string, host: VisitHost, window: Window, ticket?: Ticket) {
    this.address = address;
    this.#host = host;
    this.#socket = new RoomSocket(address, {
      opened: () => this.#greet(),
      received: (text) => host.change(() => this.#receive(text)),
      dropped: (reason) => host.change(() => this.#drop(reason)),
    });
    this.client = new RoomClient({
      now: () => Math.floor(performance.now()),
      send: (text) => this.#socket.send(text),
      roundEnded: (round) => host.roundEnded(round),
    });
    this.#follow(window);
    const place = takePlace(address, this.#connection.signal);
    this.ticket = ticket ?? new Ticket(address, place);
    this.ticket.pickUp();
  }

  get isUnreachable(): boolean {
    return this.#socket.failures >= MAX_QUIET_FAILURES;
  }

  resume(window: Window): void {
    this.#connection = new AbortController();
    takePlace(this.address, this.#connection.signal);
    this.ticket.pickUp();
    this.#follow(window);
  }

  /** Connects, and follows the page until `suspend`. */
  #follow(window: Window): void {
    const { signal } = this.#connection;
    const { document } = window;
    const listen = (target: EventTarget, type: string, job: () => void): void =>
      target.addEventListener(type, () => this.#host.change(job), { signal });
    const follow = (): void => {
      this.client.setHidden(document.hidden);
      if (!document.hidden) this.connect();
    };
    let wasHidden = document.hidden;
    listen(document, 'visibilitychange', () => {
      // The server answers a player who says that they are back.
      if (wasHidden && !document.hidden && this.client.isConnected && this.client.seat !== null)
        this.#socket.expectAnswer();
      wasHidden = document.hidden;
      follow();
    });
    listen(window, 'online', follow);
    listen(window, 'pageshow', () => {
      this.ticket.pickUp();
      follow();
    });
    listen(window, 'pagehide', () => {
      this.client.setHidden(true);
      this.ticket.putDown();
      if (this.client.seat !== null && !this.end) this.ticket.leaveBehind();
    });
    this.client.setHidden(document.hidden);
    this.connect();
  }

  /** Closes the connection, and keeps the seat. */
  suspend(): void {
    this.#connection.abort();
    this.ticket.putDown();
    this.#disconnect();
  }

  /** Tries at once, if there is no connection. */
  connect(): void {
    if (!this.end) this.#socket.open();
  }

  /** The server gives a free seat to whoever arrives. */
  takeSeat(): void {
    this.#disconnect();
    this.connect();
  }

  /** A player waits for the server's answer, which has the result of the match that they gave up. */
  leave(): void {
    this.#isLeaving = true;
    if (this.client.isConnected && this.client.seat !== null) this.client.leave();
    else this.#finish('left');
  }

  /** Tells the room of a new name or handling. */
  sendProfile(): void {
    const { name, handling } = this.#host.introduction;
    const profile = JSON.stringify([name, handling]);
    if (!this.client.isConnected || profile === this.#sentProfile) return;
    this.#sentProfile = profile;
    this.client.setProfile({ name, handling });
  }

  /** Call it a few times a second while the match stands still. */
  checkProgress(): void {
    const now = performance.now();
    this.client.advance();
    this.#cutOffAt = this.client.round?.isCutOff ? Math.min(this.#cutOffAt, now) : Infinity;
    if (now - this.#cutOffAt > CUT_OFF_LIMIT) this.#socket.drop();
  }

  #greet(): void {
    const { introduction } = this.#host;
    this.#sentProfile = JSON.stringify([introduction.name, introduction.handling]);
    this.client.greet({ ...introduction, key: this.ticket.key, roomId: this.ticket.roomId });
  }

  #receive(text: string): void {
    const { client, ticket } = this;
    const before = client.room;
    client.receive(text);
    if (!client.round?.isCutOff) this.#cutOffAt = Infinity;
    const { room } = client;
    if (!room || room === before) return;
    if (room.id !== before?.id) {
      ticket.roomId = room.id;
      ticket.save();
    }
    room.players.forEach((player, seat) => (this.names[seat] = player?.name ?? (room.outcome ? this.names[seat] : '')));
    if (room.outcome && this.#isInMatch) this.#host.matchEnded(room.outcome.winner);
    this.#isInMatch = !!room.round;
  }

  #drop(reason?: CloseReason): void {
    const { client } = this;
    client.disconnect();
    if (this.#isLeaving) return this.#finish('left');
    // A player in a match has no time to wait for a button.
    const isTemporary = !reason || TEMPORARY.includes(reason) || (reason === 'too-many' && this.#isInMatch);
    if (!isTemporary) this.#finish(reason);
    if (reason && (!isTemporary || reason === 'bad-name')) this.#host.troubled(reason);
    else if (this.#socket.failures === MAX_QUIET_FAILURES) this.#host.troubled('unreachable');
  }

  #finish(reason: CloseReason): void {
    this.end = reason;
    this.#disconnect();
    // The visitor has been told, so the next visit may be to a new room of the same name.
    this.ticket.roomId = undefined;
    this.ticket.save();
  }

  #disconnect(): void {
    this.client.disconnect();
    this.#socket.close();
  }
}
