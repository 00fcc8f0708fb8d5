import { isHoldable, type Action, type Gesture } from '../../core/engine/actions.js';
import type { Session } from './session.js';

interface Held {
  readonly action: Action;
  readonly seat: number;
}

/**
 * The order in which buttons that were held through a countdown act. Hold comes first, since it decides which piece
 * turns. The turn comes before the shift, since a wall could block it.
 */
const CARRIED: readonly (readonly [actions: RegExp, gesture: Gesture])[] = [
  [/hold/, 'press'],
  [/rotate/, 'press'],
  [/left|right/, 'charge'],
];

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
    // If this source is still held, its release was lost.
    this.up(source, age);
    // A countdown that has just run out must end first, or this press would also count as held through it.
    if (this.#wasCountingDown) this.#session.sync();
    this.#held.set(source, { action, seat });
    this.#session.input('press', action, age, seat);
  }

  up(source: string, age?: number): void {
    const held = this.#held.get(source);
    this.#held.delete(source);
    // A turn or a drop is over at its press, so its release need not cost the store a change.
    if (!held || !isHoldable(held.action)) return;
    for (const { action, seat } of this.#held.values()) if (action === held.action && seat === held.seat) return;
    this.#session.input('release', held.action, age, held.seat);
  }

  releaseAll(): void {
    for (const source of this.#held.keys()) this.up(source);
  }

  /** Call it at each change of scene. What is held through a countdown carries into the game. */
  carryOver(): void {
    const session = this.#session;
    const hasJustBegun = session.allows('move') && this.#wasCountingDown;
    this.#wasCountingDown = session.count > 0;
    if (!hasJustBegun) return;
    for (const [actions, gesture] of CARRIED) {
      for (const { action, seat } of this.#held.values()) {
        if (actions.test(action)) session.input(gesture, action, 0, seat);
      }
    }
  }
}
