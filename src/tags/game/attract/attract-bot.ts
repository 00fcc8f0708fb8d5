import { playByFrames } from '../../../ai/bot/frames.js';
import { planPiece } from '../../../ai/bot/plan.js';
import type { Action } from '../../../core/engine/actions.js';
import { RecordedGame } from '../../../core/game/recorded-game.js';
import type { Ticking } from '../../../store/session/ticker.js';

// In milliseconds: a pace that a person can follow.
const THINKING_TIME = 450;
const TAP_TIME = 150;
const REST_AFTER_LOSING = 1500;

/** The bot, playing one game after another at a human pace. */
export class AttractBot implements Ticking {
  game: RecordedGame;

  readonly #visitorsGame: RecordedGame;
  #taps: Action[] = [];
  /** How many pieces had locked when `#taps` was planned. */
  #plannedAt = -1;
  #turnByFrames?: Generator<number, void>;
  #wait = THINKING_TIME;

  /** It plays the rules and the well of the visitor's game, but never with its seed or its queue. */
  constructor(visitorsGame: RecordedGame) {
    this.#visitorsGame = visitorsGame;
    this.game = this.#newGame();
  }

  get idleTime(): number {
    return Math.min(this.#wait, this.game.idleTime);
  }

  advance(ms: number): void {
    this.game.advance(ms);
    this.#wait -= ms;
    if (this.#wait <= 0) this.#wait = this.#move();
  }

  /** Returns the wait before the next move. */
  #move(): number {
    const { game } = this;
    const { endReason, falling, scorer } = game.state;
    if (endReason) {
      this.game = this.#newGame();
      this.#plannedAt = -1;
      this.#turnByFrames = undefined;
      return THINKING_TIME;
    }
    if (!game.state.actsAtOnce) return this.#moveByFrames();
    if (falling?.isSteerable) {
      if (this.#plannedAt !== scorer.pieces || this.#taps.length === 0) this.#taps = planPiece(game);
      this.#plannedAt = scorer.pieces;
      game.tap(this.#taps.shift()!);
    } else game.tap('soft-drop');
    if (game.state.endReason) return REST_AFTER_LOSING;
    return this.#taps.length ? TAP_TIME : THINKING_TIME;
  }

  #moveByFrames(): number {
    if (this.game.state.falling) this.#turnByFrames ??= playByFrames(this.game, TAP_TIME);
    const wait = this.#turnByFrames?.next().value;
    if (!wait) this.#turnByFrames = undefined;
    return wait || 2 * THINKING_TIME;
  }

  #newGame(): RecordedGame {
    const { options, ruleSet } = this.#visitorsGame;
    const { handling, startLevels } = ruleSet.rules;
    const unset = { seed: null, queue: null, hold: null, goal: null, timeLimit: null };
    return new RecordedGame({ ...options, ...unset, mode: 'marathon', startLevel: startLevels[0], handling }, ruleSet);
  }
}
