import type { Action, Gesture } from '../engine/actions.js';
import type { Presentation } from '../engine/rule-set.js';
import type { Lock } from '../engine/scorer.js';
import { refuse } from '../formats/values.js';
import type { SeededOptions } from '../game/options.js';
import { RecordedGame } from '../game/recorded-game.js';
import type { Moment } from '../game/undo-history.js';
import type { RuleSetRevision } from '../rules/rule-sets.js';

/** What a seat needs of its round. */
export interface SeatHost {
  /** Records an input, or a resignation for `null`, and has `play` carry it out. It does nothing once the round is over. */
  act(input: [Gesture, Action] | null, play: () => void): void;
  send(rows: number): void;
}

interface SeatMoment extends Moment {
  readonly attack?: number;
}

/** One player's game in a round. Its inputs go through the round, which alone gives it time and garbage. */
export class Seat extends RecordedGame {
  /** The rows that its clears have earned, before any cancelling. */
  attack = 0;

  readonly #round: SeatHost;

  constructor(options: SeededOptions, ruleSet: RuleSetRevision, round: SeatHost) {
    super(options, ruleSet);
    this.#round = round;
  }

  /** Points do not count in a round, so the screen hides them. */
  override get presentation(): Presentation {
    return { ...super.presentation, scored: false };
  }

  override get moment(): SeatMoment {
    return { ...super.moment, attack: this.attack };
  }

  override returnTo(moment: SeatMoment): void {
    super.returnTo(moment);
    this.attack = moment.attack ?? this.attack;
  }

  override input(gesture: Gesture, action: Action): void {
    if (this.takesInput(gesture, action)) this.#round.act([gesture, action], () => super.input(gesture, action));
  }

  /** The player gives up. */
  override stop(): void {
    this.#round.act(null, () => super.stop());
  }

  override advance(): void {
    refuse('In a match, time passes only in the advance of the match.');
  }

  override addGarbage(): void {
    refuse("In a match, garbage comes only from the opponent's clears.");
  }

  /** The round has recorded the input, so it cannot be taken back. */
  override checkpoint(): () => void {
    return () => {};
  }

  override locked(lock: Lock): void {
    super.locked(lock);
    this.attack += lock.attack;
    if (lock.sent) this.#round.send(lock.sent);
  }

  /** Queues the opponent's garbage. It may be called in the middle of the opponent's step, so it delivers no event. */
  receive(rows: number): void {
    this.queueGarbage(rows);
  }

  /** Delivers the events that wait. */
  settle(): void {
    super.advance(0);
  }
}
