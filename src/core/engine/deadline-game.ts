import type { Action, Gesture } from './actions.js';
import { AutoShift } from './auto-shift.js';
import type { Clearing } from './clearing.js';
import { shallowCopy } from './copy.js';
import { FallingPiece } from './falling-piece.js';
import { fits, type Direction, type Turn } from './movement.js';
import type { Piece } from './piece.js';
import { TimedGame, type GameObserver, type GameSetup } from './timed-game.js';

/** A hard drop this soon after an automatic lock was meant for the piece before. In milliseconds. */
const HARD_DROP_GUARD = 100;

/**
 * Modern timing. A button acts at once. Gravity, auto-shift and the lock delay are deadlines, which run in a fixed
 * order.
 */
export class DeadlineGame extends TimedGame {
  readonly actsAtOnce = true;
  falling: FallingPiece | null = null;

  private autoShift: AutoShift;
  private isSoftDropping = false;
  private hardDropAllowedAt = 0;

  constructor(setup: GameSetup, observer: GameObserver) {
    super(setup, observer);
    this.autoShift = new AutoShift(setup.handling);
    this.enter(this.dealer.next(this.scorer.level));
    this.advance(0);
  }

  get nextDeadline(): number {
    const { falling, clearing, setup } = this;
    if (falling) return Math.min(setup.timeLimit, falling.fallDue, this.shiftDue(falling), falling.lockDue);
    return clearing ? Math.min(setup.timeLimit, clearing.due) : Infinity;
  }

  isHeld(action: Action): boolean {
    if (action === 'left' || action === 'right') return this.autoShift.isHeld(directionOf(action));
    return action === 'soft-drop' && this.isSoftDropping;
  }

  advance(ms: number): void {
    const end = this.time + ms;
    for (let due = this.nextDeadline; due <= end; due = this.nextDeadline) {
      this.time = Math.max(this.time, due);
      this.runDeadline();
    }
    if (!this.endReason) this.time = end;
  }

  input(gesture: Gesture, action: Action): void {
    if (gesture !== 'release' && !this.isHeld(action) && this.rules.actions.includes(action)) this.press(action);
    if (gesture === 'charge') this.autoShift.repeated(this.time);
    else if (gesture !== 'press' && this.isHeld(action)) this.release(action);
    this.advance(0);
  }

  override copy(observer: GameObserver): this {
    const copy = super.copy(observer);
    copy.falling = this.falling?.copy(copy.board) ?? null;
    copy.autoShift = shallowCopy(this.autoShift);
    return copy;
  }

  /** Deadlines with the same time run in this order. A shift comes last, so it cannot cancel a lock or skip a hole. */
  private runDeadline(): void {
    const { falling, time } = this;
    if (this.setup.timeLimit <= time) this.end('time');
    else if (!falling) this.endClearStep(this.clearing!);
    else if (falling.lockDue <= time) this.lockByItself(falling);
    else if (falling.fallDue <= time) this.fall(falling);
    else this.repeatShift();
  }

  private press(action: Action): void {
    switch (action) {
      case 'left':
      case 'right':
        this.autoShift.press(directionOf(action), this.time);
        return this.shift();
      case 'soft-drop':
        this.setSoftDropping(true);
        return this.creditSoftDrop(this.falling?.softDrop(this.time));
      case 'sonic-drop':
        return this.creditSoftDrop(this.falling?.isSteerable ? this.falling.dropToFloor(this.time) : 0);
      case 'hard-drop':
        return this.hardDrop();
      case 'rotate-cw':
        return this.rotate(1);
      case 'rotate-180':
        return this.rotate(2);
      case 'rotate-ccw':
        return this.rotate(3);
      case 'hold':
        return this.hold();
    }
  }

  private release(action: Action): void {
    if (action === 'left' || action === 'right') this.autoShift.release(directionOf(action), this.time);
    else this.setSoftDropping(false);
  }

  private shiftDue(falling: FallingPiece): number {
    const { direction, due } = this.autoShift;
    return direction && falling.canShift(direction) ? due : Infinity;
  }

  private repeatShift(): void {
    this.autoShift.repeated(this.time);
    this.shift();
  }

  private shift(): void {
    if (this.falling?.shift(this.autoShift.direction as Direction, this.time)) this.observer.moved('shift');
  }

  private rotate(turn: Turn): void {
    if (this.clearing) this.clearing.turns = (this.clearing.turns + turn) % 4;
    else if (this.falling?.rotate(turn, this.time)) this.observer.moved('rotate');
  }

  private hold(): void {
    if (this.clearing) this.clearing.wantsHold = true;
    else if (this.falling && this.dealer.canSwap) {
      this.enter(this.dealer.swap(this.falling.placement.piece, this.scorer.level));
      this.observer.moved('hold');
    }
  }

  private setSoftDropping(isSoftDropping: boolean): void {
    this.isSoftDropping = isSoftDropping;
    this.falling?.setPace(isSoftDropping ? this.setup.handling.softDrop : null, this.time);
  }

  private fall(falling: FallingPiece): void {
    const rows = falling.fall(this.time);
    if (this.isSoftDropping) this.creditSoftDrop(rows);
  }

  private creditSoftDrop(rows: number | undefined): void {
    if (!rows) return;
    this.scorer.addDrop('soft', rows);
    this.observer.moved('soft-drop');
  }

  private hardDrop(): void {
    const { falling } = this;
    if (!falling?.isSteerable || this.time < this.hardDropAllowedAt) return;
    const rows = falling.dropToFloor(this.time);
    this.scorer.addDrop('hard', rows);
    this.lockAndEnter(falling, rows);
  }

  private lockByItself(falling: FallingPiece): void {
    this.hardDropAllowedAt = this.time + HARD_DROP_GUARD;
    this.lockAndEnter(falling, 0);
  }

  private lockAndEnter({ placement }: FallingPiece, droppedRows: number): void {
    this.lock(placement, droppedRows);
    if (!this.endReason && !this.clearing) this.enter(this.dealer.next(this.scorer.level));
  }

  private endClearStep(clearing: Clearing): void {
    if (clearing.endStep()) return;
    this.clearing = null;
    this.enter(this.dealer.next(this.scorer.level));
    if (clearing.wantsHold) this.hold();
    if (clearing.turns === 3) this.rotate(3);
    // Not every rule set has a half turn, so two quarter turns stand for it.
    else for (let turn = 0; turn < clearing.turns; turn++) this.rotate(1);
  }

  private enter(piece: Piece): void {
    const placement = this.rules.spawn(piece, this.board);
    if (!fits(this.board, placement)) this.topOut('block-out');
    if (this.endReason) return;
    this.falling = new FallingPiece(this.board, this.rules, placement, this.scorer.level, this.time);
    if (this.isSoftDropping) this.setSoftDropping(true);
    this.autoShift.pieceEntered(this.time);
  }
}

function directionOf(action: 'left' | 'right'): Direction {
  return action === 'left' ? -1 : 1;
}
