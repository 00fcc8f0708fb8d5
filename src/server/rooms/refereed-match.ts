import type { Handling } from '../../core/engine/actions.js';
import { refuse } from '../../core/formats/values.js';
import type { Moves, Outcome, RoundView } from '../../core/online/protocol.js';
import { seatOptions, seedOfRound } from '../../core/round/round-options.js';
import type { SeatNumber } from '../../core/round/round.js';
import { MatchClock, type ClockState } from './match-clock.js';
import { Referee, type SavedRound } from './referee.js';

/** How long a round's result is shown, in milliseconds. */
const REST_TIME = 2000;
/** The limit on one seat's inputs in a match. It is enough for some hours of fast play. */
const MAX_MATCH_BYTES = 200_000;
/** Each round also counts this much towards the limit, so that a match cannot have draws without end. */
const ROUND_BYTES = 2000;

export const SEATS: readonly SeatNumber[] = [0, 1];

/** A match as plain data, apart from its clock and the round that is under way. */
interface MatchState {
  readonly seed: string;
  readonly winsNeeded: number;
  readonly wins: number[];
  /** The replays of the rounds that are over. */
  readonly replays: string[];
  /** How much of `MAX_MATCH_BYTES` each seat has used. */
  readonly bytes: number[];
  roundId: number;
  outcome: Outcome | null;
}

export interface SavedMatch {
  readonly state: MatchState;
  readonly clock?: ClockState;
  readonly round?: SavedRound;
}

export type Handlings = readonly Partial<Handling>[];

/** Rounds until one seat has won enough, or the other forfeits. */
export class RefereedMatch {
  readonly state: MatchState;
  readonly clock: MatchClock;
  /** It is there until the match has an outcome. */
  round?: Referee;

  constructor({ state, clock, round }: SavedMatch) {
    this.state = state;
    this.clock = new MatchClock(clock);
    this.round = round && new Referee(round);
  }

  /** `lastRoundId` is that of the room's last match. */
  static begin(
    terms: Pick<MatchState, 'seed' | 'winsNeeded'>,
    lastRoundId: number,
    handlings: Handlings,
    now: number,
  ): RefereedMatch {
    const state = { ...terms, wins: [0, 0], replays: [], bytes: [0, 0], roundId: lastRoundId, outcome: null };
    const match = new RefereedMatch({ state });
    match.#beginRound(handlings, now, 0);
    return match;
  }

  save(): SavedMatch {
    return { state: this.state, clock: this.clock.state, round: this.round?.save() };
  }

  /** The round's clock, for sending to the players. The referee notes it, since they may then play up to that time. */
  tellClock(now: number): number {
    const clock = this.clock.read(now);
    this.round?.noteClock(clock);
    return clock;
  }

  viewRound(now: number): RoundView | null {
    if (!this.round) return null;
    return {
      id: this.state.roundId,
      options: this.round.options,
      clock: this.tellClock(now),
      paused: this.clock.isPaused,
    };
  }

  /** When this player will count as away, unless more moves come. One whose game has ended owes none. */
  stallTime(seat: SeatNumber): number {
    const live = this.round?.seats[seat];
    return live && !live.hasEnded ? this.clock.stallTime(seat, live.time) : Infinity;
  }

  forfeitTime(seat: SeatNumber): number {
    return this.round ? this.clock.forfeitTime(seat) : Infinity;
  }

  setAway(seat: SeatNumber, isAway: boolean, now: number): void {
    if (!this.round) return;
    const { seats } = this.round;
    const playing = seats.filter(({ hasEnded }) => !hasEnded);
    if (isAway) this.clock.setAway(seat, now, seats[seat].hasEnded ? 0 : this.tellClock(now) - seats[seat].time);
    // The game that is behind goes on first, so that the two are level again.
    else this.clock.setBack(seat, now, Math.min(...playing.map(({ time }) => time)));
  }

  /** Gives the moves as they were played, for the others. It throws at a foul. */
  play(seat: SeatNumber, moves: Moves, now: number): Moves {
    const live = this.round!.seats[seat];
    const size = live.bytes.length;
    this.state.bytes[seat] += moves.bytes.length;
    if (this.state.bytes[seat] > MAX_MATCH_BYTES) refuse('it has too many inputs');
    this.clock.state.heardAt[seat] = now;
    this.tellClock(now);
    this.round!.play(seat, moves);
    return live.movesAfter(size);
  }

  /** Call it when both games have ended. It begins the next round, if there is one, and gives this one's replay. */
  endRound(handlings: Handlings, now: number): string {
    const { state } = this;
    const winner = this.#recordRound();
    if (winner !== null && state.wins[winner] === state.winsNeeded) state.outcome = { winner, reason: 'won' };
    else this.#beginRound(handlings, now, REST_TIME);
    return state.replays.at(-1)!;
  }

  /** Ends the round and the match, and gives the round's replay. */
  forfeit(loser: SeatNumber, reason: Outcome['reason']): string {
    this.round!.forfeit(loser);
    this.#recordRound();
    this.state.outcome = { winner: SEATS[1 - loser], reason };
    return this.state.replays.at(-1)!;
  }

  #recordRound(): SeatNumber | null {
    const round = this.round!.finish();
    const winner = round.winner ?? null;
    this.round = undefined;
    this.state.replays.push(round.getReplay());
    if (winner !== null) this.state.wins[winner]++;
    return winner;
  }

  #beginRound(handling: Handlings, now: number, rest: number): void {
    const { state } = this;
    const seed = seedOfRound(state.seed, state.replays.length + 1);
    const [first, second] = seatOptions({ seed, handling });
    this.round = new Referee({
      options: { seed, startLevel: first.startLevel, handling: [first.handling, second.handling] },
    });
    this.clock.countDown(0, now, rest);
    state.roundId++;
    for (const seat of SEATS) state.bytes[seat] += ROUND_BYTES;
  }
}
