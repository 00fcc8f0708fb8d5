import type { Action, Gesture } from '../../core/engine/actions.js';
import type { Placement } from '../../core/engine/movement.js';
import type { Lock } from '../../core/engine/scorer.js';
import type { Move } from '../../core/engine/timed-game.js';
import type { Input, LogPosition } from '../../core/formats/input-log.js';
import { playToEnd } from '../../core/game/play-inputs.js';
import { RecordedGame } from '../../core/game/recorded-game.js';
import { loadGame, readReplay } from '../../core/game/restore.js';
import { rowsUntilSteerable } from '../../core/position/routes.js';
import type { Press } from './fewest-presses.js';
import { shorterWay } from './finesse.js';

export const LINES_PER_SPLIT = 10;

export interface FinesseFault {
  /** Which piece of the game it was, counting from 1. */
  piece: number;
  /** The game time of its lock, in milliseconds. */
  time: number;
  /** The presses of shift and turn that it took. */
  used: number;
  /** The fewest that would have done. */
  needed: number;
}

/** What a review needs to show a fault. */
export interface Correction extends FinesseFault {
  /** The point in the replay just before the piece's first press. */
  readonly start: LogPosition;
  readonly way: readonly Press[];
  readonly end: Placement;
}

export interface ReplayAnalysis {
  /** How many pieces locked. */
  pieces: number;
  /** Presses of any action that the rules have. A held button is one. */
  keys: number;
  /** Pieces that took more presses of shift and turn than their place needs. */
  finesseFaults: number;
  /** Those pieces, in the order of play. */
  faults: FinesseFault[];
  /** The rows of garbage that the clears send, before any cancelling. */
  attack: number;
  /** How many clears there were of one, two, three and four rows. */
  clears: [number, number, number, number];
  /** How many T-spins there were, including minis and those that cleared nothing. */
  tSpins: number;
  /** The highest `combo` of any clear. */
  maxCombo: number;
  /** The game time of every tenth line, in milliseconds. */
  splits: number[];
}

/** A game that gathers an analysis while a replay is played into it. */
export class AnalysedGame extends RecordedGame {
  readonly analysis: ReplayAnalysis = {
    pieces: 0,
    keys: 0,
    finesseFaults: 0,
    faults: [],
    attack: 0,
    clears: [0, 0, 0, 0],
    tSpins: 0,
    maxCombo: 0,
    splits: [],
  };

  /** One for each of the faults. */
  readonly corrections: Correction[] = [];

  /** How many bytes of the replay have been played. */
  #played = 0;
  #firstPress!: LogPosition;
  /** The presses of shift and turn that the piece in play has had. */
  #presses = 0;
  /** The direction pressed last, until it moves the piece. If it is held at the lock, it was meant for the next one. */
  #unusedDirection: Action | null = null;
  #level = this.state.scorer.level;

  override apply(input: Input): void {
    super.apply(input);
    this.#played = input.size;
  }

  override input(gesture: Gesture, action: Action): void {
    const { state } = this;
    if (gesture !== 'release' && !state.isHeld(action) && state.rules.actions.includes(action)) this.#count(action);
    super.input(gesture, action);
  }

  override moved(move: Move): void {
    super.moved(move);
    if (move === 'shift') this.#unusedDirection = null;
    if (move === 'hold') this.#beginPiece();
  }

  override locked(lock: Lock): void {
    super.locked(lock);
    const { analysis, state } = this;
    const isCharging = !!this.#unusedDirection && state.isHeld(this.#unusedDirection);
    const placed = { board: state.board, rules: state.rules, level: this.#level, placement: lock.placement };
    const used = this.#presses - Number(isCharging);
    const way = shorterWay(placed, used);
    if (way) {
      const fault = { piece: analysis.pieces + 1, time: lock.time, used, needed: way.length };
      analysis.finesseFaults = analysis.faults.push(fault);
      this.corrections.push({ ...fault, start: this.#firstPress, way, end: lock.placement });
    }
    this.#level = lock.level;
    this.#beginPiece();

    const rows = lock.rows.length;
    analysis.pieces++;
    analysis.attack += lock.attack;
    analysis.maxCombo = Math.max(analysis.maxCombo, lock.combo);
    if (lock.spin !== 'none') analysis.tSpins++;
    if (rows >= 1 && rows <= analysis.clears.length) analysis.clears[rows - 1]++;
    if (lock.lines >= (analysis.splits.length + 1) * LINES_PER_SPLIT) analysis.splits.push(lock.time);
  }

  #count(action: Action): void {
    const { board, rules, falling } = this.state;
    const isShift = action === 'left' || action === 'right';
    this.analysis.keys++;
    if (!falling || rowsUntilSteerable(board, rules, falling.placement) > 0) return;
    if (this.#presses === 0) this.#firstPress = { size: this.#played, time: this.state.time };
    if (isShift || action.startsWith('rotate')) this.#presses++;
    if (isShift) this.#unusedDirection = action;
  }

  #beginPiece(): void {
    this.#presses = 0;
    this.#unusedDirection = null;
  }
}

/** Plays a replay again, and gives its figures. Bad text throws an error that names the cause. */
export function analyseReplay(replay: string): ReplayAnalysis {
  const read = readReplay(replay);
  const game = new AnalysedGame(read.options, read.ruleSet);
  playToEnd(loadGame(read, game));
  return game.analysis;
}
