import { isHoldable, type Action } from '../../core/engine/actions.js';
import type { Session } from './session.js';

interface Held {
  readonly action: Action;
  readonly seat: number;
}

/** The players' buttons, across all devices. An action is held for as long as any key, finger or pad holds it. */
export class Buttons {
  readonly #session: Session;
  readonly #held = new Map<string, Held>();
  #wasCountingDown = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** `source` names one physical button. `age` is how many milliseconds ago it went down. */
  down(source: string, action: Action, age?: number, seat: number = 0): void {
    // It can still be held here only if its release was lost.
    this.up(source, age);
    if (isHoldable(action)) this.#held.set(source, { action, seat });
    this.#session.input('press', action, age, seat);
  }

  up(source: string, age?: number): void {
    const held = this.#held.get(source);
    this.#held.delete(source);
    if (!held || [...this.#held.values()].some(({ action, seat }) => action === held.action && seat === held.seat))
      return;
    this.#session.input('release', held.action, age, held.seat);
  }

  releaseAll(): void {
    for (const source of this.#held.keys()) this.up(source);
  }

  /** Call it at each change of scene. A direction held through a countdown carries into the game. */
  carryOver(): void {
    const session = this.#session;
    const hasJustBegun = session.allows('move') && this.#wasCountingDown;
    this.#wasCountingDown = session.count > 0;
    if (!session.allows('press')) this.#held.clear();
    if (!hasJustBegun) return;
    for (const { action, seat } of this.#held.values()) {
      if (action === 'left' || action === 'right') session.input('press', action, 0, seat);
    }
  }
}
