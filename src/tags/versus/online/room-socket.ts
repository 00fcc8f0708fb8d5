import { CLOSE_CODE, HEARTBEAT_INTERVAL, type CloseReason } from '../../../core/online/protocol.js';

// All durations are in milliseconds.
const FIRST_DELAY = 250;
/** A player has a minute to come back to a match, so the wait between two tries stays short. */
const LONGEST_DELAY = 4000;
const OPENING_LIMIT = 8000;
const ANSWER_LIMIT = 4000;
const SILENCE_LIMIT = 2.5 * HEARTBEAT_INTERVAL;

interface SocketListener {
  opened(): void;
  received(text: string): void;
  /** The socket will try again, unless this closes it. There is a `reason` only if the server gave one. */
  dropped(reason?: CloseReason): void;
}

/** A WebSocket that opens again when it drops or falls silent, until it is closed. */
export class RoomSocket {
  /** The drops since the server last said anything. */
  failures = 0;

  readonly #url: string;
  readonly #listener: SocketListener;
  #socket?: WebSocket;
  /** It waits for the server to speak or, while there is no socket, for the next try. */
  #timer?: ReturnType<typeof setTimeout>;

  constructor(url: string, listener: SocketListener) {
    this.#url = url;
    this.#listener = listener;
  }

  /** Tries now, unless a connection is open or on its way. */
  open(): void {
    if (this.#socket) return;
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      // A browser throws at a plain server on a secure page.
      return this.#wait(0, () => this.drop());
    }
    const socket = this.#socket;
    this.#wait(OPENING_LIMIT, () => this.drop());
    socket.onopen = () => this.#listener.opened();
    socket.onclose = ({ code, reason }) => this.drop(code === CLOSE_CODE ? (reason as CloseReason) : undefined);
    socket.onmessage = ({ data }) => {
      this.failures = 0;
      this.#wait(SILENCE_LIMIT, () => this.drop());
      this.#listener.received(data);
    };
  }

  /** A device that has slept may hold a dead connection, and the next heartbeat is too long to wait for. */
  expectAnswer(): void {
    if (this.#socket) this.#wait(ANSWER_LIMIT, () => this.drop());
  }

  send(text: string): void {
    this.#socket?.send(text);
  }

  /** Gives this connection up for another. The wait varies, so that a server's visitors do not all return at once. */
  drop(reason?: CloseReason): void {
    this.close();
    const delay = Math.min(FIRST_DELAY * 2 ** this.failures++, LONGEST_DELAY);
    this.#wait(delay * (0.5 + Math.random() / 2), () => this.open());
    this.#listener.dropped(reason);
  }

  close(): void {
    const socket = this.#socket;
    clearTimeout(this.#timer);
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  #wait(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
