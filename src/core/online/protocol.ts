// What a page and the server say to each other on a room's WebSocket, as JSON. docs/online.md explains the design.
import type { Handling } from '../engine/actions.js';
import type { RoundOptions } from '../round/round-options.js';
import type { SeatNumber } from '../round/round.js';

/** Raise it with any change to these messages, or to how an input plays out. */
export const PROTOCOL_VERSION = 1;

// All durations are in milliseconds.
/** How often a player sends their moves, or else just their time. */
export const SEND_INTERVAL = 100;
/** The server pauses the match when a player is silent for this long, or this far behind the round's clock. */
export const MAX_LAG = 2000;
/**
 * A player's game never runs further than this past the last clock that they heard from the server. So this is also the
 * time in which they must take garbage: an attack that they have not heard of is later than any clock that they have.
 */
export const MAX_LEAD = 2500;
/** How long each player may keep a match waiting, in all. */
export const ALLOWANCE = 60_000;
export const COUNTDOWN = 1500;
/** How often the server shows a quiet connection that it is still there. */
export const HEARTBEAT_INTERVAL = 10_000;

/** The WebSocket's close code when the server gives one of these reasons. */
export const CLOSE_CODE = 4000;

export type CloseReason =
  /** The page must be reloaded, or the server upgraded. */
  | 'version'
  | 'nonsense'
  | 'bad-name'
  /** The client sent too many messages. */
  | 'too-fast'
  /** The visitor made too many connections. */
  | 'too-many'
  /** The client did not read its messages. */
  | 'too-slow'
  | 'server-full'
  | 'room-full'
  /** The room that the client was in no longer exists, as after a restart. */
  | 'room-gone'
  | 'idle'
  /** Another connection has come with the same key. */
  | 'replaced'
  /** The client sent moves that no honest one would. */
  | 'foul'
  | 'left'
  /** The server is stopping, or cannot reach Redis. Connecting again may work. */
  | 'unavailable';

/** One seat's inputs since its last moves, in the bytes of a replay, and the game time that it has reached. */
export interface Moves {
  readonly time: number;
  readonly bytes: readonly number[];
}

export interface Profile {
  /** It is empty until the player gives one. */
  readonly name: string;
  /** A change takes effect in the next round. */
  readonly handling: Partial<Handling>;
}

export interface Hello extends Profile {
  readonly type: 'hello';
  readonly version: number;
  /** A secret of the client's. Only the same key gets its seat back. */
  readonly key: string;
  /** The `id` that the room had when this client was last in it. */
  readonly roomId?: string;
  /** The rounds that win a match. The room takes this from its first visitor. */
  readonly wins: number;
  /** The seed is used only if both players give the same one. */
  readonly seed: string | null;
}

/** Moves are most of the traffic, so they are bare numbers. `round` is the `id` of the round that they belong to. */
export type MovesMessage = readonly [round: number, time: number, ...bytes: number[]];
export type RelayMessage = readonly [seat: SeatNumber, clock: number, time: number, ...bytes: number[]];

/** What a client may send after its `Hello`. A player is away until they say `back`. `leave` gives up the seat. */
export type PlayerMessage =
  MovesMessage | ({ readonly type: 'profile' } & Profile) | { readonly type: 'ready' | 'away' | 'back' | 'leave' };

export interface PlayerView {
  readonly name: string;
  /** They want the next match to begin. */
  readonly ready: boolean;
  readonly away: boolean;
  /** What is left of their `ALLOWANCE` as this is sent. It runs down while they are away from a match. */
  readonly allowance: number;
}

export interface Outcome {
  readonly winner: SeatNumber;
  /** Every reason but `won` means that the loser forfeited. */
  readonly reason: 'won' | 'away' | 'left' | 'foul';
}

export interface RoundView {
  /** It counts up through all the matches of a room. */
  readonly id: number;
  readonly options: RoundOptions;
  /** The game time that the players should have reached. It is behind theirs during a rest or a countdown. */
  readonly clock: number;
  readonly paused: boolean;
}

export interface RoomView {
  /** Tells a room from an earlier one of the same name. */
  readonly id: string;
  /** The rounds that win a match. */
  readonly wins: number;
  readonly players: readonly (PlayerView | null)[];
  /** It is there from the start of a match to its end. */
  readonly round: RoundView | null;
  /** It is there from the end of a match to the start of the next. */
  readonly outcome: Outcome | null;
}

export interface Welcome {
  readonly type: 'welcome';
  /** `null` for a spectator. */
  readonly seat: SeatNumber | null;
  readonly room: RoomView;
  /** The rounds of this match that are over. */
  readonly replays: readonly string[];
  /** By seat, all the moves of the round that is under way. */
  readonly moves: readonly Moves[];
}

export type ServerMessage =
  | Welcome
  | RelayMessage
  /** With `replay`, a round has just ended. */
  | { readonly type: 'room'; readonly room: RoomView; readonly replay?: string }
  | { readonly type: 'heartbeat' };
