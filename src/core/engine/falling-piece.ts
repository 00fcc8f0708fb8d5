import type { Board } from './board.js';
import { shallowCopy } from './copy.js';
import { bottomOf, dropped, fits, moved, topOf, turned } from './movement.js';
import type { Direction, Placement, Turn } from './movement.js';
import type { RuleSet } from './rule-set.js';

export const LOCK_RESETS = 15;
/** Gravity is counted in whole microseconds, so that fractions of a millisecond add up exactly. */
const MICROS_PER_MS = 1000;

export function toMicros(ms: number): number {
  // The added fraction keeps a rounding error, as in 577.9999999999999, from losing a microsecond.
  return Math.floor(ms * MICROS_PER_MS + 1e-6);
}

/** How often the lock delay can still be reset. Getting below `lowestRow` gives all the resets back. */
export interface LockBudget {
  readonly resetsLeft: number;
  readonly lowestRow: number;
}

export interface PieceInPlay {
  readonly placement: Placement;
  /** Some rules ignore every button but soft drop until the piece is wholly in view. Until then, this is false. */
  readonly isSteerable: boolean;
  /** Only rules with a lock delay have one. */
  readonly budget?: LockBudget;
}

/** The piece in play, with its gravity and its lock delay. `now` is always game time in milliseconds. */
export class FallingPiece implements PieceInPlay {
  placement: Placement;
  lockDue = Infinity;
  isSteerable: boolean;

  private board: Board;
  private readonly rules: RuleSet;
  private readonly level: number;
  private readonly gravity: number;
  private readonly lockDelay: number | null;
  /** Microseconds for one row at the present pace. */
  private rowTime: number;
  /** When the wait for the next row began, in microseconds. */
  private waitStart: number;
  private isGrounded = false;
  private lowestRow = Infinity;
  private resetsLeft = LOCK_RESETS;

  constructor(board: Board, rules: RuleSet, placement: Placement, level: number, now: number) {
    this.placement = placement;
    this.isSteerable = rules.steersAboveWell;
    this.board = board;
    this.rules = rules;
    this.level = level;
    this.gravity = rules.gravity(level);
    this.lockDelay = rules.lockDelay(level);
    this.rowTime = toMicros(this.gravity);
    this.waitStart = now * MICROS_PER_MS;
    this.arrive(placement, now);
  }

  get budget(): LockBudget {
    return { resetsLeft: this.resetsLeft, lowestRow: this.lowestRow };
  }

  get fallDue(): number {
    if (!this.isGrounded) return Math.ceil((this.waitStart + this.rowTime) / MICROS_PER_MS);
    if (this.lockDelay !== null) return Infinity;
    // Without a lock delay, the next step down locks the piece. An instant soft drop must not make that instant too.
    const wait = this.rowTime < MICROS_PER_MS ? toMicros(this.gravity) : this.rowTime;
    return Math.ceil((this.waitStart + wait) / MICROS_PER_MS);
  }

  canShift(direction: Direction): boolean {
    return this.isSteerable && fits(this.board, this.placement, direction);
  }

  shift(direction: Direction, now: number): boolean {
    if (!this.canShift(direction)) return false;
    this.steer(moved(this.placement, direction, 0), now);
    return true;
  }

  rotate(turn: Turn, now: number): boolean {
    const placement = this.isSteerable && turned(this.board, this.placement, turn, this.rules.rotation);
    if (placement) this.steer(placement, now);
    return !!placement;
  }

  /** `factor` is the soft drop's, or `null` for plain gravity. */
  setPace(factor: number | null, now: number): void {
    this.skipStepsOnGround(now);
    this.rowTime = toMicros(factor === null ? this.gravity : this.rules.softDrop(this.gravity, factor, this.level));
  }

  /** Takes the step that is due at `fallDue`, and returns the rows fallen. */
  fall(now: number): number {
    this.waitStart += this.rowTime;
    return this.step(now);
  }

  /** A press of soft drop takes one step at once. Returns the rows fallen. */
  softDrop(now: number): number {
    this.waitStart = now * MICROS_PER_MS;
    return this.step(now);
  }

  /** Returns the rows fallen. */
  dropToFloor(now: number): number {
    const rows = this.descend(Infinity, now);
    if (rows) this.waitStart = now * MICROS_PER_MS;
    return rows;
  }

  copy(board: Board): FallingPiece {
    const copy = shallowCopy(this);
    copy.board = board;
    return copy;
  }

  private step(now: number): number {
    if (this.isGrounded && this.lockDelay === null) this.lockDue = now;
    return this.descend(this.rowTime ? 1 : Infinity, now);
  }

  private descend(limit: number, now: number): number {
    const from = this.placement;
    if (!this.isGrounded) this.arrive(dropped(this.board, from, limit), now);
    return from.y - this.placement.y;
  }

  private steer(placement: Placement, now: number): void {
    this.skipStepsOnGround(now);
    const isLifted = placement.y > this.placement.y;
    // A lift uses up a reset even in the air, or kicking off the stack could hold a piece up for ever.
    const isReset = (this.isGrounded || isLifted) && this.resetsLeft > 0;
    if (isReset && isLifted) this.waitStart = now * MICROS_PER_MS;
    if (isReset) this.resetsLeft--;
    this.arrive(placement, now, isReset);
  }

  private arrive(placement: Placement, now: number, isReset: boolean = false): void {
    this.placement = placement;
    this.isSteerable ||= topOf(placement) < this.board.rows;
    this.isGrounded = !fits(this.board, placement, 0, -1);
    if (bottomOf(placement) < this.lowestRow) {
      this.lowestRow = bottomOf(placement);
      this.resetsLeft = LOCK_RESETS;
    }
    const delay = this.lockDelay ?? Infinity;
    if (!this.isGrounded || delay === Infinity) this.lockDue = Infinity;
    else this.lockDue = isReset || this.resetsLeft > 0 ? now + delay : now;
  }

  /** Gravity's timer keeps running while the piece rests. Its steps would do nothing, so this only moves the timer on. */
  private skipStepsOnGround(now: number): void {
    if (!this.isGrounded || this.lockDelay === null) return;
    const micros = now * MICROS_PER_MS;
    this.waitStart = this.rowTime ? micros - ((micros - this.waitStart) % this.rowTime) : micros;
  }
}
