import type { CloseReason, MovesMessage, Outcome, PlayerMessage } from '../../core/online/protocol.js';
import type { Profile, RoomView, ServerMessage, Welcome } from '../../core/online/protocol.js';
import type { SeatNumber } from '../../core/round/round.js';
import { digestOf } from '../secrets.js';
import { RefereedMatch, SEATS, type Handlings, type SavedMatch } from './refereed-match.js';
import type { Arrival, RoomEvent } from './room-events.js';

/** A room closes when neither player has done anything for this long, in milliseconds. */
export const IDLE_LIMIT = 60 * 60 * 1000;

/** How long a guest keeps a seat after disconnecting. A link is often opened in a chat app first, which must not keep it. */
const GUEST_WAIT = 10_000;

interface Player extends Profile {
  /** They made the room, or have said that they are ready. Anyone else loses the seat soon after disconnecting. */
  isSettled: boolean;
  /** When a player who is not settled, and has disconnected, loses the seat. */
  losesSeatAt: number | null;
  readonly keyDigest: string;
  readonly seed: string | null;
  connection: string | null;
  ready: boolean;
  away: boolean;
}

/** A room as plain data, apart from its match. */
interface RoomState {
  readonly secret: string;
  readonly wins: number;
  readonly players: (Player | null)[];
  lastRoundId: number;
  activeAt: number;
}

export interface SavedRoom {
  readonly state: RoomState | null;
  readonly match?: SavedMatch;
}

/** The connections that one server has in a room. It ignores those that it does not have. */
export interface Audience {
  /** From now on the connection hears what is told. The message is made only if it is needed. */
  admit(connection: string, seat: SeatNumber | null, welcome: () => Welcome): void;
  tell(message: ServerMessage, except?: string): void;
  dismiss(connection: string, reason: CloseReason): void;
  dismissAll(reason: CloseReason): void;
}

/**
 * The rules of a room: its seats, and when a match begins, pauses and ends. Its state follows from its events and their
 * times alone, so all the servers that read the same events agree.
 */
export class Room {
  readonly #audience: Audience;
  /** `null` before the first arrival, and again after the room was idle for too long. */
  #state: RoomState | null;
  #match?: RefereedMatch;

  constructor(audience: Audience, { state, match }: SavedRoom = { state: null }) {
    this.#audience = audience;
    this.#state = state;
    this.#match = match && new RefereedMatch(match);
  }

  /** When the room next changes by itself. An event must come then, if only a tick. It is `Infinity` for a closed room. */
  get deadline(): number {
    const match = this.#match;
    const idleTime = (this.#state?.activeAt ?? Infinity) + IDLE_LIMIT;
    const seatTime = Math.min(...(this.#state?.players ?? []).map((player) => player?.losesSeatAt ?? Infinity));
    if (!match) return Math.min(idleTime, seatTime);
    return Math.min(
      idleTime,
      seatTime,
      match.stallTime(0),
      match.stallTime(1),
      match.forfeitTime(0),
      match.forfeitTime(1),
    );
  }

  get isPlaying(): boolean {
    return !!this.#match?.round;
  }

  /** It shares objects with the room, so turn it into text at once. */
  save(): SavedRoom {
    return { state: this.#state, match: this.#match?.save() };
  }

  /** `now` is in milliseconds, and is never earlier than the last event's. */
  apply(event: RoomEvent, now: number): void {
    if (now >= this.deadline) this.#passDeadline(now);
    if (event.type === 'arrival') return this.#arrive(event, now);
    if (event.type === 'tick') return;
    const seat = SEATS.find((number) => this.#state?.players[number]?.connection === event.connection);
    if (seat === undefined) return;
    if (event.type === 'message') return this.#hear(seat, event.message, now);
    this.#disconnect(seat, now);
    this.#announce(now);
  }

  get #players(): (Player | null)[] {
    return this.#state!.players;
  }

  get #handlings(): Handlings {
    return this.#players.map((player) => player!.handling);
  }

  #passDeadline(now: number): void {
    const match = this.#match;
    if (now >= this.#state!.activeAt + IDLE_LIMIT) {
      this.#audience.dismissAll('idle');
      [this.#state, this.#match] = [null, undefined];
      return;
    }
    for (const seat of SEATS) if (now >= (this.#players[seat]?.losesSeatAt ?? Infinity)) this.#players[seat] = null;
    if (!match) return this.#announce(now);
    const stalled = SEATS.filter((seat) => now >= match.stallTime(seat));
    for (const seat of stalled) this.#setAway(seat, true, now);
    const loser = match.forfeitTime(0) <= match.forfeitTime(1) ? 0 : 1;
    if (now >= match.forfeitTime(loser)) this.#forfeit(loser, 'away', now);
    else this.#announce(now);
  }

  #arrive({ connection, keyDigest, roomId, name, handling, wins, seed }: Arrival, now: number): void {
    if (roomId !== undefined && roomId !== (this.#state && this.#id))
      return this.#audience.dismiss(connection, 'room-gone');
    this.#state ??= { secret: connection, wins, players: [null, null], lastRoundId: 0, activeAt: now };
    const players = this.#players;
    const seat =
      SEATS.find((number) => players[number]?.keyDigest === keyDigest) ??
      SEATS.find((number) => !players[number]) ??
      null;
    if (seat !== null) {
      const earlier = players[seat];
      if (earlier?.connection) this.#audience.dismiss(earlier.connection, 'replaced');
      // The last result is not this player's.
      if (!earlier) this.#match = undefined;
      // After a reload, a page may no longer know the name that its player typed.
      players[seat] = {
        keyDigest,
        connection,
        name: name || (earlier?.name ?? ''),
        handling,
        seed,
        ready: !!earlier?.ready,
        isSettled: earlier?.isSettled ?? connection === this.#state.secret,
        losesSeatAt: null,
        away: true,
      };
      this.#state.activeAt = now;
      this.#setAway(seat, true, now);
      this.#announce(now);
    }
    const match = this.#match;
    // Every server must note the clock that is told, also one that does not send this welcome.
    const room = this.#view(now);
    const welcome = (): Welcome => ({
      type: 'welcome',
      seat,
      room,
      replays: match?.state.replays ?? [],
      moves: match?.round?.moves ?? [],
    });
    this.#audience.admit(connection, seat, welcome);
  }

  #hear(seat: SeatNumber, message: PlayerMessage, now: number): void {
    const player = this.#players[seat]!;
    this.#state!.activeAt = now;
    if (!('type' in message)) return this.#play(seat, message, now);
    if (message.type === 'leave') return this.#leave(seat, now);
    const before = JSON.stringify(player);
    if (message.type === 'profile')
      Object.assign(player, { name: message.name || player.name, handling: message.handling });
    else if (message.type === 'ready') player.ready = !this.#match?.round;
    else this.#setAway(seat, message.type === 'away', now);
    player.isSettled ||= player.ready;
    if (JSON.stringify(player) === before) return;
    if (this.#players.every((each) => each?.ready && !each.away)) this.#beginMatch(now);
    this.#announce(now);
  }

  #play(seat: SeatNumber, [roundId, time, ...bytes]: MovesMessage, now: number): void {
    const match = this.#match;
    // These were on their way when their round ended.
    if (!match?.round || roundId !== match.state.roundId) return;
    const connection = this.#players[seat]!.connection!;
    try {
      const played = match.play(seat, { time, bytes }, now);
      this.#audience.tell([seat, match.tellClock(now), played.time, ...played.bytes], connection);
    } catch {
      this.#forfeit(seat, 'foul', now);
      this.#audience.dismiss(connection, 'foul');
      this.#disconnect(seat, now);
      return this.#announce(now);
    }
    if (match.round.isOver) this.#announce(now, match.endRound(this.#handlings, now));
  }

  #beginMatch(now: number): void {
    const state = this.#state!;
    const [first, second] = this.#players as Player[];
    const agreed = first.seed === second.seed ? first.seed : null;
    const seed = agreed ?? digestOf(`seed ${state.secret} ${state.lastRoundId}`).slice(0, 12);
    this.#match = RefereedMatch.begin({ seed, winsNeeded: state.wins }, state.lastRoundId, this.#handlings, now);
    first.ready = second.ready = false;
  }

  #setAway(seat: SeatNumber, isAway: boolean, now: number): void {
    this.#players[seat]!.away = isAway;
    this.#match?.setAway(seat, isAway, now);
  }

  #disconnect(seat: SeatNumber, now: number): void {
    const player = this.#players[seat]!;
    player.connection = null;
    if (!player.isSettled) player.losesSeatAt = now + GUEST_WAIT;
    this.#setAway(seat, true, now);
  }

  #leave(seat: SeatNumber, now: number): void {
    if (this.#match?.round) this.#forfeit(seat, 'left', now);
    this.#audience.dismiss(this.#players[seat]!.connection!, 'left');
    this.#players[seat] = null;
    // The other player was ready for this opponent, and may not be for the next.
    for (const player of this.#players) if (player) player.ready = false;
    this.#announce(now);
  }

  #forfeit(loser: SeatNumber, reason: Outcome['reason'], now: number): void {
    this.#announce(now, this.#match!.forfeit(loser, reason));
  }

  #announce(now: number, replay?: string): void {
    this.#state!.lastRoundId = this.#match?.state.roundId ?? this.#state!.lastRoundId;
    this.#audience.tell({ type: 'room', room: this.#view(now), replay });
  }

  get #id(): string {
    return digestOf(`room ${this.#state!.secret}`).slice(0, 12);
  }

  #view(now: number): RoomView {
    const match = this.#match;
    const players = SEATS.map((seat) => {
      const player = this.#players[seat];
      const allowance = match?.round ? match.clock.allowanceOf(seat, now) : 0;
      return player && { name: player.name, ready: player.ready, away: player.away, allowance };
    });
    const outcome = match?.state.outcome ?? null;
    return { id: this.#id, wins: this.#state!.wins, players, round: match?.viewRound(now) ?? null, outcome };
  }
}
