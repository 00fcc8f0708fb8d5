import { LEVELS } from '../../../ai/bot/attack/levels.js';
import type { Action, Gesture, Handling } from '../../../core/engine/actions.js';
import { messageOf } from '../../../core/formats/values.js';
import { restoreRound } from '../../../core/round/restore-round.js';
import { seedOfRound } from '../../../core/round/round-options.js';
import { RecordedRound, type MatchOverDetail, type SeatNumber } from '../../../core/round/round.js';
import type { Seat } from '../../../core/round/seat.js';
import { Countdown, type OwnPlay } from '../../../store/session/play.js';
import type { Session } from '../../../store/session/session.js';
import type { Opponent, OwnBot } from '../settings.js';
import { playSeat } from './bot-seat.js';

/** How long a round's result is shown, in milliseconds. */
const REST_TIME = 2000;

/** What is settled when a match begins. */
export interface Terms {
  readonly opponent: Opponent;
  readonly botLevel: number;
  readonly wins: number;
  readonly seed: string | null;
}

interface MatchHost {
  readonly session: Session;
  /** The page's own bot. A script may set it at any time. */
  readonly ownBot: OwnBot | null;
  /** By seat, as the players have it now. */
  handlingAgainst(opponent: Opponent): [Partial<Handling>, Partial<Handling>];
}

export function saveNameOf({ opponent, botLevel, wins, seed }: Terms): string {
  return ['versus', opponent === 'bot' ? `bot-${botLevel}` : opponent, wins, seed].join('|');
}

/** How many of the rounds each seat has won. */
export function winsIn(rounds: readonly RecordedRound[]): [number, number] {
  const winsOf = (seat: SeatNumber): number => rounds.filter(({ winner }) => winner === seat).length;
  return [winsOf(0), winsOf(1)];
}

/** Rounds until one seat has won enough, with a rest and a countdown between them. */
export class Match implements OwnPlay {
  readonly terms: Terms;
  readonly saveName: string;
  readonly localSeats: readonly number[];
  readonly canPause = true;
  /** The last is on the screen. */
  readonly rounds: RecordedRound[];

  readonly #host: MatchHost;
  #restLeft = REST_TIME;
  #countdown: Countdown | null = null;
  #bot: Generator<number, never> | null = null;
  #botWait = Infinity;
  #isAdvancing = false;

  /** `rounds` are those of a saved match. */
  constructor(terms: Terms, host: MatchHost, rounds: readonly RecordedRound[] = []) {
    this.terms = terms;
    this.saveName = saveNameOf(terms);
    this.localSeats = terms.opponent === 'bot' ? [0] : [0, 1];
    this.#host = host;
    this.rounds = rounds.slice(0, -1);
    this.#begin(rounds.at(-1) ?? this.#createRound());
  }

  get round(): RecordedRound {
    return this.rounds.at(-1)!;
  }

  get games(): readonly Seat[] {
    return this.round.games;
  }

  get wins(): [number, number] {
    return winsIn(this.rounds);
  }

  get isFinished(): boolean {
    return this.isRoundOver && this.wins.includes(this.terms.wins);
  }

  get isRoundOver(): boolean {
    return this.round.winner !== undefined;
  }

  get isResting(): boolean {
    return this.isRoundOver || this.count > 0;
  }

  get hasInputs(): boolean {
    return this.rounds.length > 1 || this.games.some(({ hasInputs }) => hasInputs);
  }

  /** The number on the screen before a later round, or 0. */
  get count(): number {
    return this.#countdown?.count ?? 0;
  }

  get idleTime(): number {
    if (this.isRoundOver) return this.#restLeft;
    return this.count ? this.#countdown!.idleTime : Math.min(this.round.idleTime, this.#botWait);
  }

  advance(ms: number, isInputWaiting?: boolean): void {
    // The page's own bot may read the element, which then catches up with the clock.
    if (this.#isAdvancing) return;
    this.#isAdvancing = true;
    for (let left = ms; left > 0 && !this.isFinished;) {
      const step = Math.min(left, this.idleTime);
      left -= step;
      if (this.isRoundOver) this.#rest(step);
      else if (this.count) this.#countdown!.advance(step);
      else this.#play(step, isInputWaiting);
    }
    this.#isAdvancing = false;
  }

  input(seat: number, gesture: Gesture, action: Action): void {
    this.games[seat].input(gesture, action);
  }

  save(): string {
    return this.rounds.map((round) => round.getReplay()).join(' ');
  }

  restore(text: string): Match {
    return new Match(this.terms, this.#host, text.split(' ').map(restoreRound));
  }

  continues(earlier: Match): boolean {
    return earlier.rounds.every(({ games }, index) =>
      games.every((game, seat) => this.rounds[index]?.games[seat].continues(game)),
    );
  }

  #rest(ms: number): void {
    this.#restLeft -= ms;
    if (this.#restLeft > 0) return;
    this.#restLeft = REST_TIME;
    this.#countdown = new Countdown();
    this.#begin(this.#createRound());
  }

  #play(ms: number, isInputWaiting?: boolean): void {
    this.round.advance(ms);
    this.#botWait -= ms;
    // If a key press is waiting, the bot thinks a moment later, so that it does not delay the press being drawn.
    if (this.#botWait === 0 && isInputWaiting) this.#botWait = 1;
    if (this.#botWait > 0 || this.isRoundOver) return;
    try {
      this.#botWait = this.#bot!.next().value;
    } catch (error) {
      this.#host.session.events.push('game-error', { message: messageOf(error) });
      this.games[1].stop();
    }
  }

  #createRound(): RecordedRound {
    const [first] = this.rounds;
    const seed = first ? seedOfRound(first.options.seed, this.rounds.length + 1) : this.terms.seed;
    return new RecordedRound({ seed, handling: this.#host.handlingAgainst(this.terms.opponent) });
  }

  #begin(round: RecordedRound): void {
    const { session } = this.#host;
    const [first, second] = round.games;
    this.rounds.push(round);
    round.on('match-over', (result) => this.#announce(result));
    first.on('piece-lock', (detail) => session.events.push('piece-lock', detail));
    for (const game of round.games) game.on('piece-lock', () => session.tell('locked'));
    if (this.terms.opponent !== 'bot') return;
    second.assisted = true;
    this.#bot = playSeat(second, LEVELS[this.terms.botLevel - 1], () => this.#host.ownBot);
    this.#botWait = 1;
  }

  #announce({ winner, replay }: MatchOverDetail): void {
    const { session } = this.#host;
    session.events.push('round-over', { winner, replay });
    if (this.isFinished) session.events.push('match-over', { winner: winner!, wins: this.wins });
    else session.tell('round-ended');
  }
}
