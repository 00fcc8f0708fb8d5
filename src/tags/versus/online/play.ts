import type { Action, Gesture } from '../../../core/engine/actions.js';
import { refuse } from '../../../core/formats/values.js';
import type { RoomClient } from '../../../core/online/room-client.js';
import { RecordedRound, type SeatNumber } from '../../../core/round/round.js';
import type { Seat } from '../../../core/round/seat.js';
import { changeTest } from '../../../store/changes.js';
import type { Phase } from '../../../store/session/phases.js';
import { Countdown, type OwnPlay } from '../../../store/session/play.js';
import type { Played } from '../../../store/session/playback.js';
import type { Session } from '../../../store/session/session.js';
import { winsIn } from '../match/match.js';

/** The room counts down, and the session only shows it. */
class RoomCountdown extends Countdown {
  readonly #play: OnlinePlay;

  constructor(play: OnlinePlay) {
    super();
    this.#play = play;
  }

  override get count(): number {
    return this.#play.count;
  }

  override get idleTime(): number {
    return this.#play.idleTime;
  }

  override advance(): void {
    this.#play.advance();
  }
}

/**
 * A room's matches, as the session plays them. The player's own game is always the first of `games`, whichever seat they
 * have, so the keys, the sound and the large well follow it. The server decides when a match begins, pauses and ends.
 */
export class OnlinePlay implements OwnPlay {
  readonly saveName = '';
  readonly canPause = false;
  readonly hasInputs = true;
  /** `null` outside a room. */
  client: RoomClient | null = null;
  scene = 0;
  /** The round whose replay was last opened. */
  reviewed?: RecordedRound;

  readonly #session: Session;
  readonly #countdown = new RoomCountdown(this);
  readonly #emptyRound = new RecordedRound({});
  readonly #hasRoomChanged = changeTest(() => [this.client?.room, this.client?.isConnected, this.isResting]);
  #phase: Phase = 'ready';
  #ownGame?: Seat;

  constructor(session: Session) {
    this.#session = session;
  }

  get seat(): SeatNumber | null {
    return this.client?.seat ?? null;
  }

  get localSeats(): readonly number[] {
    return this.seat === null ? [] : [0];
  }

  /** The round whose result is on the screen. */
  get lastRound(): RecordedRound | undefined {
    const { round, rounds = [] } = this.client ?? {};
    return !round || round.isResting ? rounds.at(-1) : undefined;
  }

  get games(): readonly Seat[] {
    return this.inOwnOrder((this.lastRound ?? this.client?.round ?? this.#emptyRound).games);
  }

  /** By seat. */
  get wins(): [number, number] {
    return winsIn(this.client?.rounds ?? []);
  }

  get isFinished(): boolean {
    return this.#phase === 'over';
  }

  get isResting(): boolean {
    return !this.client?.round?.canMove;
  }

  get count(): number {
    return this.client?.round?.count ?? 0;
  }

  get idleTime(): number {
    return this.client?.idleTime ?? Infinity;
  }

  /** Turns a pair that goes by seat into one that begins with the player's own, and back. */
  inOwnOrder<T>(pair: readonly T[]): readonly T[] {
    return this.seat ? [pair[1], pair[0]] : pair;
  }

  /** Turns a seat into its place on the screen, and back. */
  placeOf(seat: number | null): number | null {
    return seat === null ? null : seat ^ (this.seat ?? 0);
  }

  /** The client has a clock of its own, which drops no time after a stall. */
  advance(): void {
    this.client?.advance();
    this.followRoom();
  }

  input(_seat: number, gesture: Gesture, action: Action): void {
    this.client?.input(gesture, action);
  }

  /** A replay keeps the player's well where it was in the match. */
  review(round: RecordedRound): Played {
    this.reviewed = round;
    return {
      games: this.inOwnOrder(round.games),
      get idleTime() {
        return round.idleTime;
      },
      get moment() {
        return round.moment;
      },
      returnTo: (moment: RecordedRound['moment']) => round.returnTo(moment),
      advance: (ms) => round.advance(ms),
      apply: (input) => round.apply(input),
    };
  }

  save(): string {
    return refuse('An online match is kept by its server.');
  }

  restore(): OwnPlay {
    return refuse('An online match is kept by its server.');
  }

  continues(earlier: this): boolean {
    return earlier === this;
  }

  /** Puts the session in the phase that the room is in. Call it within `Session.act`. */
  followRoom(): void {
    const session = this.#session;
    const phase = this.#phaseOfRoom;
    if (this.#hasRoomChanged()) this.scene++;
    // During a pause the session ignores keys that are let go, so they would still be held afterwards.
    if (phase === 'paused' && this.#phase !== phase) this.#ownGame?.releaseAll();
    this.#phase = phase;
    this.#followOwnGame();
    if (session.own !== this || session.phase === 'loading' || session.phase === 'broken') return;
    if (session.playback && (!session.isReviewing || phase === 'over')) return;
    session.playback = null;
    session.isReviewing = false;
    session.countdown = this.#countdown;
    session.phase = phase;
  }

  get #phaseOfRoom(): Phase {
    const { round, rounds, room } = this.client ?? {};
    if (!round) return room?.outcome ? 'over' : 'ready';
    if (!round.isRunning || round.isCutOff) return 'paused';
    if (!round.count || this.#phase === 'playing') return 'playing';
    if (this.#phase === 'paused' || this.#phase === 'resuming') return 'resuming';
    return rounds!.length ? 'playing' : 'countdown';
  }

  /** The live region names the player's clears. */
  #followOwnGame(): void {
    const game = this.seat === null ? undefined : this.client!.round?.games[this.seat];
    if (game !== this.#ownGame) game?.on('piece-lock', (detail) => this.#session.events.push('piece-lock', detail));
    this.#ownGame = game;
  }
}
