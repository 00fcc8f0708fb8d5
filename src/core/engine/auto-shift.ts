import type { Handling } from './actions.js';
import type { Direction } from './movement.js';

/** Which direction is held, and when it repeats. The direction pressed last wins. */
export class AutoShift {
  direction: Direction | 0 = 0;
  /** Game time of the next repeat. While the piece is blocked this stays in the past, fully charged. */
  due = 0;

  private readonly handling: Handling;
  private isOppositeHeld = false;

  constructor(handling: Handling) {
    this.handling = handling;
  }

  isHeld(direction: Direction): boolean {
    return direction === this.direction || this.isOppositeHeld;
  }

  press(direction: Direction, now: number): void {
    this.isOppositeHeld = this.direction !== 0;
    this.direction = direction;
    this.due = now + this.handling.das;
  }

  release(direction: Direction, now: number): void {
    if (direction === this.direction) {
      this.direction = this.isOppositeHeld ? (-direction as Direction) : 0;
      this.due = now + this.handling.das;
    }
    this.isOppositeHeld = false;
  }

  repeated(now: number): void {
    this.due = now + this.handling.arr;
  }

  pieceEntered(now: number): void {
    this.due = Math.max(this.due, now + this.handling.dcd);
  }
}
