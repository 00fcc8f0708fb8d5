import type { Action, Gesture } from '../engine/actions.js';
import { toJson } from '../formats/values.js';
import { restoreRound } from '../round/restore-round.js';
import type { RecordedRound, SeatNumber } from '../round/round.js';
import { ClientRound } from './client-round.js';
import { PROTOCOL_VERSION, SEND_INTERVAL } from './protocol.js';
import type { Hello, PlayerMessage, Profile, RelayMessage, RoomView, ServerMessage, Welcome } from './protocol.js';

/** What a client needs of its page. */
export interface RoomClientHost {
  /** A whole number of milliseconds, from any origin. */
  now(): number;
  send(text: string): void;
  /** A round has ended, and is now the last of `rounds`. */
  roundEnded(round: RecordedRound): void;
}

/** One visitor's side of a room. It knows nothing of sockets, timers or the screen. */
export class RoomClient {
  /** `null` for a spectator, and before the first welcome. */
  seat: SeatNumber | null = null;
  room: RoomView | null = null;
  /** When `room` arrived. The allowances in it are as of then. */
  roomTime = 0;
  /** The rounds of this match that are over. */
  rounds: RecordedRound[] = [];
  round: ClientRound | null = null;
  /** The server has welcomed this connection. */
  isConnected = false;

  readonly #host: RoomClientHost;
  #isHidden = false;
  /** The player has said that they are ready, and the server has not confirmed it. A new connection says it again. */
  #isGettingReady = false;
  #sentAt = -Infinity;

  constructor(host: RoomClientHost) {
    this.#host = host;
  }

  /** Milliseconds until `advance` has something to do. */
  get idleTime(): number {
    if (!this.round?.isRunning) return Infinity;
    const untilSending = this.seat === null ? Infinity : this.#sentAt + SEND_INTERVAL - this.#host.now();
    return Math.max(1, Math.min(Math.ceil(this.round.idleTime), untilSending));
  }

  /** Call it as each connection opens. */
  greet(hello: Omit<Hello, 'type' | 'version'>): void {
    this.#host.send(toJson({ type: 'hello', version: PROTOCOL_VERSION, ...hello }));
  }

  /** Call it when the connection closes, or is given up. */
  disconnect(): void {
    this.advance();
    this.isConnected = false;
    this.round?.halt();
  }

  receive(text: string): void {
    const message = JSON.parse(text) as ServerMessage;
    if (!('type' in message)) this.#hear(message);
    else if (message.type === 'welcome') this.#enter(message);
    else if (message.type === 'room') this.#update(message.room, message.replay);
  }

  /** Brings the round up to the present, and sends the player's moves when they are due. */
  advance(): void {
    const now = this.#host.now();
    this.round?.advance(now);
    if (this.round?.isRunning && now >= this.#sentAt + SEND_INTERVAL) this.#sendMoves();
  }

  input(gesture: Gesture, action: Action): void {
    this.advance();
    const { round, seat } = this;
    if (seat !== null && (round?.canMove || gesture === 'release')) round?.games[seat].input(gesture, action);
  }

  /** A player whose page is hidden, or is about to be left, is away. */
  setHidden(isHidden: boolean): void {
    if (isHidden === this.#isHidden) return;
    this.advance();
    this.#isHidden = isHidden;
    if (isHidden && this.seat !== null) this.round?.halt();
    this.#sendMoves();
    this.#send({ type: isHidden ? 'away' : 'back' });
  }

  setProfile(profile: Profile): void {
    this.#send({ type: 'profile', ...profile });
  }

  ready(): void {
    if (this.round) return;
    this.#isGettingReady = true;
    this.#send({ type: 'ready' });
  }

  /** Gives up the seat, and any match that is under way. The server then closes the connection. */
  leave(): void {
    this.#sendMoves();
    this.#send({ type: 'leave' });
  }

  #send(message: PlayerMessage): void {
    if (this.isConnected && this.seat !== null) this.#host.send(toJson(message));
  }

  #sendMoves(): void {
    const moves = this.isConnected && this.round?.takeMoves();
    if (!moves) return;
    this.#sentAt = this.#host.now();
    this.#send([this.round!.id, moves.time, ...moves.bytes]);
  }

  #hear([seat, clock, time, ...bytes]: RelayMessage): void {
    const round = this.round!;
    round.hear(seat, { time, bytes });
    if (round.isRunning) round.setClock(clock, this.#host.now());
    this.advance();
  }

  #enter({ seat, room, replays, moves }: Welcome): void {
    const isSameRoom = room.id === this.room?.id && seat === this.seat;
    const known = new Map(this.rounds.map((round) => [round.getReplay(), round]));
    this.seat = seat;
    this.isConnected = true;
    this.rounds = replays.map((replay) => known.get(replay) ?? restoreRound(replay));
    if (isSameRoom && this.round && this.round.id === room.round?.id) this.round.rejoin(moves);
    else this.round = room.round && new ClientRound(room.round, seat, moves);
    this.#show(room, true);
    if (this.#isGettingReady) this.ready();
    if (isSameRoom) for (const round of this.rounds) if (!known.has(round.getReplay())) this.#host.roundEnded(round);
  }

  #update(room: RoomView, replay?: string): void {
    // A match's rounds stay until the next match, or until someone else takes a seat.
    if (!this.room!.round && !room.outcome) this.rounds = [];
    if (replay) this.rounds.push(restoreRound(replay));
    if (room.round?.id !== this.round?.id) this.round = room.round && new ClientRound(room.round, this.seat);
    this.#show(room);
    if (replay) this.#host.roundEnded(this.rounds.at(-1)!);
  }

  /**
   * Takes the room's new state. It replies only to changes, or another player's renames could push this one over the
   * rate limit.
   */
  #show(room: RoomView, isWelcome: boolean = false): void {
    const now = this.#host.now();
    const { round, seat } = this;
    const wasRunning = round?.isRunning;
    const wasAway = !isWelcome && seat !== null && this.room!.players[seat]?.away;
    this.room = room;
    this.roomTime = now;
    if (seat === null || round || room.players[seat]?.ready) this.#isGettingReady = false;
    round?.advance(now);
    if (room.round?.paused || (this.#isHidden && seat !== null)) round?.halt();
    else round?.setClock(room.round!.clock, now);
    round?.advance(now);
    if (isWelcome || round?.isRunning !== wasRunning) this.#sendMoves();
    // The server also counts a player as away when their moves are late, or their connection is new.
    if (seat !== null && room.players[seat]?.away && !wasAway && !this.#isHidden) this.#send({ type: 'back' });
  }
}
