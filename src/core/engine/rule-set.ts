import type { Action, Handling } from './actions.js';
import type { Board, WellSize } from './board.js';
import type { Placement, RotationSystem, Spin } from './movement.js';
import type { Piece, PieceType } from './piece.js';
import type { Random } from './random.js';

/** What a lock achieved. */
export interface Clear {
  /** The rows that leave, ascending. Empty when the piece cleared nothing. */
  readonly rows: readonly number[];
  readonly spin: Spin;
  /** 0 for a first clear, 1 when the very next piece clears too, and so on. */
  readonly combo: number;
  readonly backToBack: boolean;
  readonly perfect: boolean;
}

/** One step of the animation in which cleared rows leave. */
export interface ClearStep {
  readonly rows: readonly number[];
  /** In milliseconds. */
  readonly duration: number;
  /** What the cells of `rows` become when the step begins. */
  readonly repaint?: 'X' | '.';
  /** How `rows` are drawn while it lasts. */
  readonly effect?: 'collapse' | 'wipe' | 'white' | 'blast';
  /** The rows that leave when it ends. */
  readonly remove: readonly number[];
}

/** What the screen and the speakers need to know. None of it changes a game. */
export interface Presentation {
  readonly ghost: boolean;
  /** Whether the score and the level mean anything. */
  readonly scored: boolean;
  readonly levelName: 'level' | 'stage';
  /** Whether T-spins, combos, back-to-backs and perfect clears are called out. */
  readonly bonuses: boolean;
  /** Whether grey blocks frame the well. */
  readonly walls: boolean;
  /** How many rows are shown above the well, for the pieces that appear there. */
  readonly headroom: number;
  /** Whether music is on until the player says otherwise. */
  readonly music: boolean;
  /** The pieces' CSS colours, under rules in which they change with the level. */
  readonly levelColors?: (level: number, isOnLight: boolean) => Partial<Record<PieceType, string>>;
  /** Whether the tetris rate and the wait for an I are shown. */
  readonly droughts: boolean;
}

/** What a randomizer keeps from one draw to the next. It is plain data, so that a game can be copied. */
export interface DealMemory {
  pieces: PieceType[];
  left: number;
}

/** Everything in which one Tetris differs from another. `TimedRuleSet` adds the timing. Times are in milliseconds. */
export interface RuleSet {
  /** The range of levels at which a game may start. The first is the default. */
  readonly startLevels: readonly [first: number, last: number];
  /** The options that cannot be changed under these rules. */
  readonly fixedOptions: readonly string[];
  /** The letters that a queue may hold. */
  readonly pieceTypes: string;
  readonly actions: readonly Action[];
  readonly previews: number;
  readonly handling: Handling;
  readonly rotation: RotationSystem;
  /** When false, only soft drop works until a new piece is wholly in view. */
  readonly steersAboveWell: boolean;
  /** The points for each row that the player drops a piece. */
  readonly dropPoints: { readonly soft: number; readonly hard: number };
  readonly presentation: Presentation;

  draw(random: Random, memory: DealMemory, level: number): PieceType;
  makePiece(type: PieceType, random: Random): Piece;
  spawn(piece: Piece, board: Board): Placement;
  /** Time for one row: 0 is instant and `Infinity` is no gravity. */
  gravity(level: number): number;
  /** Time for one row under soft drop. */
  softDrop(gravity: number, factor: number, level: number): number;
  /** `null`: the piece locks when a step down fails. `Infinity`: only a hard drop locks it. */
  lockDelay(level: number): number | null;
  /** Puts the piece on the board and gives the rows that it clears, ascending. */
  lock(board: Board, placement: Placement): readonly number[];
  /** Together, the steps must remove every one of `rows`. */
  clearSteps(rows: readonly number[], piece: Piece): readonly ClearStep[];
  locksOut(placement: Placement, clear: Clear, well: WellSize): boolean;
  /** `level` is the level before the clear, and `levelAfter` the one that its lines lead to. */
  points(clear: Clear, level: number, levelAfter: number): number;
  /** The level, with the progress to the next one as its fraction. */
  level(startLevel: number, lines: number, score: number): number;
}
