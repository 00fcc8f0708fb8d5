import { LEVELS } from '../../../ai/bot/attack/levels.js';
import type { Handling } from '../../../core/engine/actions.js';
import { hashText } from '../../../core/engine/random.js';
import { messageOf } from '../../../core/formats/values.js';
import { RecordedRound, type MatchOverDetail, type SeatNumber } from '../../../core/round/round.js';
import type { Seat } from '../../../core/round/seat.js';
import { Countdown, type Driver } from '../../../store/session/play.js';
import type { Opponent, OwnBot } from '../../../store/settings/page-settings.js';
import { playSeat } from './bot-seat.js';

/** How long a round's result is shown, in milliseconds. */
const REST_TIME = 2000;

/** What is settled when a contest begins. */
export interface Terms {
  readonly opponent: Opponent;
  readonly botLevel: number;
  readonly wins: number;
  readonly seed: string | null;
}

/** What a contest needs of its session. It is called in the middle of a change. */
export interface Referee {
  /** For the next round. */
  handling(): [Partial<Handling>, Partial<Handling>];
  ownBot(): OwnBot | null;
  /** A player's press is waiting to be drawn, and the bot must not think in its way. */
  isHurried(): boolean;
  watch(round: RecordedRound): void;
  roundOver(result: MatchOverDetail): void;
  botFailed(message: string): void;
}

/** Rounds until one seat has won enough, with a rest and a countdown between them. To a page, this is "the match". */
export class Contest implements Driver {
  readonly terms: Terms;
  /** The last is on the screen. */
  readonly rounds: RecordedRound[];

  readonly #referee: Referee;
  #restLeft = REST_TIME;
  #countdown: Countdown | null = null;
  #bot: Generator<number, never> | null = null;
  #botWait = Infinity;
  #isAdvancing = false;

  /** `rounds` are those of a saved contest. */
  constructor(terms: Terms, referee: Referee, rounds: readonly RecordedRound[] = []) {
    this.terms = terms;
    this.#referee = referee;
    this.rounds = rounds.slice(0, -1);
    this.#begin(rounds.at(-1) ?? this.#createRound());
  }

  get round(): RecordedRound {
    return this.rounds.at(-1)!;
  }

  get games(): readonly Seat[] {
    return this.round.games;
  }

  get game(): Seat {
    return this.games[0];
  }

  get wins(): [number, number] {
    const winsOf = (seat: SeatNumber): number => this.rounds.filter(({ winner }) => winner === seat).length;
    return [winsOf(0), winsOf(1)];
  }

  get isFinished(): boolean {
    return this.isRoundOver && this.wins.includes(this.terms.wins);
  }

  get isRoundOver(): boolean {
    return this.round.winner !== undefined;
  }

  /** The number on the screen before a later round, or 0. */
  get count(): number {
    return this.#countdown?.count ?? 0;
  }

  get idleTime(): number {
    if (this.isRoundOver) return this.#restLeft;
    return this.count ? this.#countdown!.idleTime : Math.min(this.round.idleTime, this.#botWait);
  }

  advance(ms: number): void {
    // The page's own bot may read the element, which then catches up with the clock.
    if (this.#isAdvancing) return;
    this.#isAdvancing = true;
    for (let left = ms; left > 0 && !this.isFinished;) {
      const step = Math.min(left, this.idleTime);
      left -= step;
      if (this.isRoundOver) this.#rest(step);
      else if (this.count) this.#countdown!.advance(step);
      else this.#play(step);
    }
    this.#isAdvancing = false;
  }

  /** Every round so far, for a saved game. */
  getReplay(): string {
    return this.rounds.map((round) => round.getReplay()).join(' ');
  }

  #rest(ms: number): void {
    this.#restLeft -= ms;
    if (this.#restLeft > 0) return;
    this.#restLeft = REST_TIME;
    this.#countdown = new Countdown();
    this.#begin(this.#createRound());
  }

  #play(ms: number): void {
    this.round.advance(ms);
    this.#botWait -= ms;
    if (this.#botWait === 0 && this.#referee.isHurried()) this.#botWait = 1;
    if (this.#botWait > 0 || this.isRoundOver) return;
    try {
      this.#botWait = this.#bot!.next().value;
    } catch (error) {
      this.#referee.botFailed(messageOf(error));
      this.games[1].stop();
    }
  }

  /** The first round has the page's own seed, and the others follow from it. */
  #createRound(): RecordedRound {
    const [first] = this.rounds;
    const seed = first ? `${hashText(first.options.seed).toString(36)}-${this.rounds.length + 1}` : this.terms.seed;
    return new RecordedRound({ seed, handling: this.#referee.handling() });
  }

  #begin(round: RecordedRound): void {
    const referee = this.#referee;
    this.rounds.push(round);
    round.on('match-over', (result) => referee.roundOver(result));
    referee.watch(round);
    if (this.terms.opponent !== 'bot') return;
    const [, game] = round.games;
    game.assisted = true;
    this.#bot = playSeat(game, LEVELS[this.terms.botLevel - 1], () => referee.ownBot());
    this.#botWait = 1;
  }
}
