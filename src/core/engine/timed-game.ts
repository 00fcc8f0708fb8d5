import type { Action, Gesture, Handling } from './actions.js';
import { Board, type WellSize } from './board.js';
import { Clearing } from './clearing.js';
import { shallowCopy } from './copy.js';
import { Dealer, type Deal } from './dealer.js';
import type { PieceInPlay } from './falling-piece.js';
import { Garbage } from './garbage.js';
import type { Placement } from './movement.js';
import type { Piece } from './piece.js';
import type { RuleSet } from './rule-set.js';
import { Scorer, type Lock } from './scorer.js';

export type EndReason = 'block-out' | 'lock-out' | 'goal' | 'time' | 'out-of-pieces' | 'stopped';

/** Something that the player did, and that worked. */
export type Move = 'shift' | 'rotate' | 'soft-drop' | 'hold';

/** `board` still holds the rows that the lock clears. `before` is the lock that ended the step before. */
export type GoalTest = (lock: Lock, board: Board, before?: Lock) => boolean;

export interface GameSetup extends Deal {
  readonly rules: TimedRuleSet;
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
  /** The steps of the goal. A lock that passes any test of the present step ends that step. */
  readonly goal: readonly (readonly GoalTest[])[];
}

/** Hears of moves and locks. It is called in the middle of a step, so it must not act on the game. */
export interface GameObserver {
  moved(move: Move): void;
  locked(lock: Lock): void;
}

export interface TimedRuleSet extends RuleSet {
  /** The class that decides when the buttons act, and when the pieces fall, lock and enter. */
  readonly timing: new (setup: GameSetup, observer: GameObserver) => TimedGame;
}

/**
 * The well, the pieces and the score of one game, and what a lock does to them. A subclass decides when things happen.
 * Time is in whole milliseconds. One long `advance` gives the same game as many short ones.
 */
export abstract class TimedGame {
  /** Whether a press acts at once. If not, it waits for the game's next frame. */
  abstract readonly actsAtOnce: boolean;
  /** `null` between pieces, and after the end. */
  abstract falling: PieceInPlay | null;

  readonly setup: GameSetup;
  readonly rules: RuleSet;
  board: Board;
  dealer: Dealer;
  garbage: Garbage;
  scorer: Scorer;
  time = 0;
  clearing: Clearing | null = null;
  endReason: EndReason | null = null;
  /** How many steps of the goal are done, which is the index of the present one. */
  goalStep = 0;
  /** The lock that completed the previous step of the goal. */
  stepLock?: Lock;

  protected observer: GameObserver;

  constructor(setup: GameSetup, observer: GameObserver) {
    this.setup = setup;
    this.rules = setup.rules;
    this.observer = observer;
    this.board = new Board(setup.size, setup.stack);
    if (!setup.digRows) this.board.countGreyAsGarbage();
    this.garbage = new Garbage(this.board, setup.seed, setup.digRows);
    this.scorer = new Scorer(setup.rules, setup.startLevel, this.garbage);
    this.dealer = new Dealer(setup.rules, setup, this.scorer.level);
  }

  /** The upcoming pieces that the player may see. */
  get previews(): Piece[] {
    return this.dealer.upcoming.slice(0, this.setup.previews);
  }

  /** The game time of the next visible change that needs no input. */
  abstract get nextDeadline(): number;

  abstract isHeld(action: Action): boolean;

  /** `ms` is a whole number. */
  abstract advance(ms: number): void;

  abstract input(gesture: Gesture, action: Action): void;

  end(reason: EndReason): void {
    while (this.clearing?.endStep());
    this.falling = this.clearing = null;
    this.endReason = reason;
  }

  /** Makes an independent copy. The cost does not grow with the game's length. */
  copy(observer: GameObserver): this {
    const copy = shallowCopy(this);
    copy.observer = observer;
    copy.board = this.board.copy();
    copy.dealer = this.dealer.copy();
    copy.garbage = this.garbage.copy(copy.board);
    copy.scorer = this.scorer.copy(copy.garbage);
    copy.clearing = this.clearing?.copy(copy.board) ?? null;
    return copy;
  }

  /** Afterwards the game is over, or rows are clearing, or the well is ready for the next piece. */
  protected lock(placement: Placement, droppedRows: number): void {
    const { board, dealer, setup } = this;
    const rows = this.rules.lock(board, placement);
    const lock = this.scorer.addLock(board, placement, rows, this.time, droppedRows);
    this.observer.locked(lock);
    this.falling = null;
    if (rows.length) this.clearing = new Clearing(board, this.rules.clearSteps(rows, placement.piece), this.time);

    if (setup.goal[this.goalStep]?.some((test) => test(lock, board, this.stepLock))) {
      this.stepLock = lock;
      if (++this.goalStep === setup.goal.length) return this.end('goal');
    }
    if (this.rules.locksOut(placement, lock, board)) this.topOut('lock-out');
    if (this.endReason) return;
    if (dealer.isEmpty) return this.end('out-of-pieces');
    if (!this.clearing) this.garbage.rise();
  }

  protected topOut(reason: EndReason): void {
    if (this.setup.endless) this.board.empty();
    else this.end(reason);
  }
}
