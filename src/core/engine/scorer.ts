import { attackOf } from './attack.js';
import type { Board } from './board.js';
import { shallowCopy } from './copy.js';
import type { Garbage } from './garbage.js';
import type { Placement } from './movement.js';
import type { Clear, RuleSet } from './rule-set.js';

/** A lock, with the totals after it. */
export interface Lock extends Clear {
  readonly placement: Placement;
  /** Game time. */
  readonly time: number;
  /** How many rows a hard drop brought it down. */
  readonly droppedRows: number;
  /** The points for the clear, without those for dropping. */
  readonly points: number;
  /** The rows of garbage that the clear earns. `sent` is what is left of them after cancelling incoming rows. */
  readonly attack: number;
  readonly sent: number;
  readonly score: number;
  readonly lines: number;
  /** The garbage rows among `lines`. */
  readonly dug: number;
  readonly level: number;
  readonly isLevelUp: boolean;
}

/** The running totals, and the streaks that link one clear to the next. */
export class Scorer {
  score = 0;
  lines = 0;
  dug = 0;
  /** The lines that were cleared four at a time. */
  tetrisLines = 0;
  pieces = 0;
  /** The pieces that have locked since the last I. */
  drought = 0;
  level: number;
  lastLock: Lock | null = null;
  /** The last lock that cleared a row. */
  lastClear: Lock | null = null;
  /** How many of the latest locks in a row cleared something. It is the combo that the next clear would have. */
  streak = 0;
  /** The last clear was a T-spin or four rows, so another of those would be back to back. */
  afterDifficultClear = false;

  private readonly rules: RuleSet;
  private readonly startLevel: number;
  private garbage: Garbage;

  constructor(rules: RuleSet, startLevel: number, garbage: Garbage) {
    this.rules = rules;
    this.startLevel = startLevel;
    this.garbage = garbage;
    this.level = Math.floor(this.exactLevel);
  }

  /** The level, with the progress to the next one as its fraction. */
  get exactLevel(): number {
    return this.rules.level(this.startLevel, this.lines, this.score);
  }

  addDrop(kind: 'soft' | 'hard', rows: number): void {
    this.score += this.rules.dropPoints[kind] * rows;
  }

  /** `board` still holds the cleared `rows`. */
  addLock(board: Board, placement: Placement, rows: readonly number[], time: number, droppedRows: number): Lock {
    const levelBefore = this.level;
    const { spin } = placement;
    const clears = rows.length > 0;
    const isDifficult = rows.length >= 4 || spin !== 'none';
    const combo = clears ? this.streak : 0;
    const backToBack = clears && isDifficult && this.afterDifficultClear;
    const perfect = clears && board.isEmptyApartFrom(rows);
    const clear = { rows, spin, combo, backToBack, perfect };
    const lines = (this.lines += rows.length);
    const points = this.rules.points(clear, levelBefore, Math.floor(this.exactLevel));
    const attack = attackOf(clear);
    const sent = this.garbage.cancel(attack);

    this.pieces++;
    const score = (this.score += points);
    this.drought = placement.piece.type === 'I' ? 0 : this.drought + 1;
    if (rows.length === 4) this.tetrisLines += 4;
    for (const y of rows) if (board.isGarbage(y)) this.dug++;
    const level = (this.level = Math.floor(this.exactLevel));
    const isLevelUp = level > levelBefore;
    // prettier-ignore
    this.lastLock = {
      rows, spin, combo, backToBack, perfect, placement, time, droppedRows,
      points, attack, sent, score, lines, dug: this.dug, level, isLevelUp,
    };
    this.streak = clears ? combo + 1 : 0;
    if (clears) {
      this.lastClear = this.lastLock;
      this.afterDifficultClear = isDifficult;
    }
    return this.lastLock;
  }

  copy(garbage: Garbage): Scorer {
    const copy = shallowCopy(this);
    copy.garbage = garbage;
    return copy;
  }
}
