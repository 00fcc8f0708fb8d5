import { isHoldable, type Action } from '../engine/actions.js';
import type { Session } from './session.js';

/** The player's buttons, across all devices. An action is held for as long as any key, finger or pad holds it. */
export class Buttons {
  readonly #session: Session;
  readonly #held = new Map<string, Action>();
  #wasCountingDown = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** `source` names one physical button. `age` is how many milliseconds ago it went down. */
  down(source: string, action: Action, age?: number): void {
    // It can still be held here only if its release was lost.
    this.up(source, age);
    if (isHoldable(action)) this.#held.set(source, action);
    this.#session.input('press', action, age);
  }

  up(source: string, age?: number): void {
    const action = this.#held.get(source);
    this.#held.delete(source);
    if (action && ![...this.#held.values()].includes(action)) this.#session.input('release', action, age);
  }

  releaseAll(): void {
    for (const source of this.#held.keys()) this.up(source);
  }

  /** Call it at each change of phase. A direction held through a countdown carries into the game. */
  carryOver(): void {
    const { phase } = this.#session;
    const hasJustBegun = phase === 'playing' && this.#wasCountingDown;
    this.#wasCountingDown = phase === 'countdown';
    if (!this.#session.allows('press')) this.#held.clear();
    if (!hasJustBegun) return;
    for (const action of this.#held.values()) {
      if (action === 'left' || action === 'right') this.#session.input('press', action);
    }
  }
}
