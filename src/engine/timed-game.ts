import type { Action, Gesture, Handling } from './actions.js';
import { AutoShift } from './auto-shift.js';
import { Board, type WellSize } from './board.js';
import { Clearing } from './clearing.js';
import { Dealer, type Deal } from './dealer.js';
import { FallingPiece } from './falling-piece.js';
import { Garbage } from './garbage.js';
import { fits, type Direction, type Turn } from './movement.js';
import type { Piece } from './piece.js';
import type { RuleSet } from './rule-set.js';
import { Scorer, type Lock } from './scorer.js';

/** A hard drop this soon after an automatic lock was meant for the piece before. In milliseconds. */
const HARD_DROP_GUARD = 100;

export type EndReason = 'block-out' | 'lock-out' | 'goal' | 'time' | 'out-of-pieces' | 'stopped';

/** Something that the player did, and that worked. */
export type Move = 'shift' | 'rotate' | 'soft-drop' | 'hold';

export interface GameSetup extends Deal {
  readonly rules: RuleSet;
  readonly handling: Handling;
  readonly startLevel: number;
  readonly previews: number;
  readonly size: WellSize;
  /** The starting rows, from top to bottom. */
  readonly stack: readonly string[];
  /** How many rows of garbage come by themselves. Without any, the grey rows of `stack` count as garbage. */
  readonly digRows: number;
  readonly timeLimit: number;
  /** Where another game would top out, the well is emptied. */
  readonly endless: boolean;
  /** `board` still holds the rows that the lock clears. */
  readonly isGoal: (lock: Lock, board: Board) => boolean;
}

/** It is called in the middle of a step, so it must not act on the game. */
export interface GameObserver {
  moved(move: Move): void;
  locked(lock: Lock): void;
}

/**
 * One game in time. Everything that happens by itself is a deadline in whole milliseconds, and deadlines run in a
 * fixed order, so the game does not depend on how `advance` is sliced. Between calls, none is due.
 */
export class TimedGame {
  readonly setup: GameSetup;
  readonly rules: RuleSet;
  readonly board: Board;
  readonly dealer: Dealer;
  readonly garbage: Garbage;
  readonly scorer: Scorer;
  time = 0;
  /** Until the game ends, exactly one of `falling` and `clearing` is set. */
  falling: FallingPiece | null = null;
  clearing: Clearing | null = null;
  endReason: EndReason | null = null;

  readonly #observer: GameObserver;
  readonly #autoShift: AutoShift;
  #isSoftDropping = false;
  #hardDropAllowedAt = 0;

  constructor(setup: GameSetup, observer: GameObserver) {
    this.setup = setup;
    this.rules = setup.rules;
    this.#observer = observer;
    this.#autoShift = new AutoShift(setup.handling);
    this.board = new Board(setup.size, setup.stack);
    if (!setup.digRows) this.board.countGreyAsGarbage();
    this.garbage = new Garbage(this.board, setup.seed, setup.digRows);
    this.scorer = new Scorer(setup.rules, setup.startLevel, this.garbage);
    this.dealer = new Dealer(setup.rules, setup, this.scorer.level);
    this.#enter(this.dealer.next(this.scorer.level));
    this.advance(0);
  }

  /** The upcoming pieces that the player may see. */
  get previews(): Piece[] {
    return this.dealer.upcoming.slice(0, this.setup.previews);
  }

  get nextDeadline(): number {
    const { falling, clearing, setup } = this;
    if (falling) return Math.min(setup.timeLimit, falling.fallDue, this.#shiftDue(falling), falling.lockDue);
    return clearing ? Math.min(setup.timeLimit, clearing.due) : Infinity;
  }

  isHeld(action: Action): boolean {
    if (action === 'left' || action === 'right') return this.#autoShift.isHeld(directionOf(action));
    return action === 'soft-drop' && this.#isSoftDropping;
  }

  /** `ms` is a whole number. */
  advance(ms: number): void {
    const end = this.time + ms;
    for (let due = this.nextDeadline; due <= end; due = this.nextDeadline) {
      this.time = Math.max(this.time, due);
      this.#runDeadline();
    }
    if (!this.endReason) this.time = end;
  }

  input(gesture: Gesture, action: Action): void {
    if (gesture !== 'release' && !this.isHeld(action) && this.rules.actions.includes(action)) this.#press(action);
    if (gesture !== 'press' && this.isHeld(action)) this.#release(action);
    this.advance(0);
  }

  end(reason: EndReason): void {
    while (this.clearing?.endStep());
    this.falling = this.clearing = null;
    this.endReason = reason;
  }

  /** Ties go in this order. Shifting comes last, so that it can neither call off a lock nor slide over a hole. */
  #runDeadline(): void {
    const { falling, time } = this;
    if (this.setup.timeLimit <= time) this.end('time');
    else if (!falling) this.#endClearStep(this.clearing!);
    else if (falling.lockDue <= time) this.#lockByItself(falling);
    else if (falling.fallDue <= time) this.#fall(falling);
    else this.#repeatShift();
  }

  #press(action: Action): void {
    switch (action) {
      case 'left':
      case 'right':
        this.#autoShift.press(directionOf(action), this.time);
        return this.#shift();
      case 'soft-drop':
        this.#setSoftDropping(true);
        return this.#creditSoftDrop(this.falling?.softDrop(this.time));
      case 'sonic-drop':
        return this.#creditSoftDrop(this.falling?.isSteerable ? this.falling.dropToFloor(this.time) : 0);
      case 'hard-drop':
        return this.#hardDrop();
      case 'rotate-cw':
        return this.#rotate(1);
      case 'rotate-180':
        return this.#rotate(2);
      case 'rotate-ccw':
        return this.#rotate(3);
      case 'hold':
        return this.#hold();
    }
  }

  #release(action: Action): void {
    if (action === 'left' || action === 'right') this.#autoShift.release(directionOf(action), this.time);
    else this.#setSoftDropping(false);
  }

  #shiftDue(falling: FallingPiece): number {
    const { direction, due } = this.#autoShift;
    return direction && falling.canShift(direction) ? due : Infinity;
  }

  #repeatShift(): void {
    this.#autoShift.repeated(this.time);
    this.#shift();
  }

  #shift(): void {
    if (this.falling?.shift(this.#autoShift.direction as Direction, this.time)) this.#observer.moved('shift');
  }

  #rotate(turn: Turn): void {
    if (this.clearing) this.clearing.turns = (this.clearing.turns + turn) % 4;
    else if (this.falling?.rotate(turn, this.time)) this.#observer.moved('rotate');
  }

  #hold(): void {
    if (this.clearing) this.clearing.wantsHold = true;
    else if (this.falling && this.dealer.canSwap) {
      this.#enter(this.dealer.swap(this.falling.placement.piece, this.scorer.level));
      this.#observer.moved('hold');
    }
  }

  #setSoftDropping(isSoftDropping: boolean): void {
    this.#isSoftDropping = isSoftDropping;
    this.falling?.setPace(isSoftDropping ? this.setup.handling.softDrop : null, this.time);
  }

  #fall(falling: FallingPiece): void {
    const rows = falling.fall(this.time);
    if (this.#isSoftDropping) this.#creditSoftDrop(rows);
  }

  #creditSoftDrop(rows: number | undefined): void {
    if (!rows) return;
    this.scorer.addDrop('soft', rows);
    this.#observer.moved('soft-drop');
  }

  #hardDrop(): void {
    const { falling } = this;
    if (!falling?.isSteerable || this.time < this.#hardDropAllowedAt) return;
    const rows = falling.dropToFloor(this.time);
    this.scorer.addDrop('hard', rows);
    this.#lock(falling, rows);
  }

  #lockByItself(falling: FallingPiece): void {
    this.#hardDropAllowedAt = this.time + HARD_DROP_GUARD;
    this.#lock(falling, 0);
  }

  #lock({ placement }: FallingPiece, droppedRows: number): void {
    const { board, dealer, setup } = this;
    const rows = this.rules.lock(board, placement);
    const lock = this.scorer.addLock(board, placement, rows, this.time, droppedRows);
    this.#observer.locked(lock);
    this.falling = null;
    if (rows.length) this.clearing = new Clearing(board, this.rules.clearSteps(rows, placement.piece), this.time);

    if (setup.isGoal(lock, board)) return this.end('goal');
    if (this.rules.locksOut(placement, lock, board)) this.#topOut('lock-out');
    if (this.endReason) return;
    if (dealer.isEmpty) return this.end('out-of-pieces');
    if (this.clearing) return;
    this.garbage.rise();
    this.#enter(dealer.next(lock.level));
  }

  #endClearStep(clearing: Clearing): void {
    if (clearing.endStep()) return;
    this.clearing = null;
    this.#enter(this.dealer.next(this.scorer.level));
    if (clearing.wantsHold) this.#hold();
    if (clearing.turns === 3) this.#rotate(3);
    // Not every rule set has a half turn, so two quarter turns stand for it.
    else for (let turn = 0; turn < clearing.turns; turn++) this.#rotate(1);
  }

  #enter(piece: Piece): void {
    const placement = this.rules.spawn(piece, this.board);
    if (!fits(this.board, placement)) this.#topOut('block-out');
    if (this.endReason) return;
    this.falling = new FallingPiece(this.board, this.rules, placement, this.scorer.level, this.time);
    if (this.#isSoftDropping) this.#setSoftDropping(true);
    this.#autoShift.pieceEntered(this.time);
  }

  #topOut(reason: EndReason): void {
    if (this.setup.endless) this.board.empty();
    else this.end(reason);
  }
}

function directionOf(action: 'left' | 'right'): Direction {
  return action === 'left' ? -1 : 1;
}
