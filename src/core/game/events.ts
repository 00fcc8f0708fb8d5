import { cellsOf, type Spin } from '../engine/movement.js';
import type { PieceType } from '../engine/piece.js';
import type { Lock } from '../engine/scorer.js';
import type { EndReason, TimedGame } from '../engine/timed-game.js';
import type { ModeName } from '../modes/modes.js';
import type { RulesName } from '../rules/rule-sets.js';
import type { EventQueue } from './event-queue.js';
import type { SeededOptions } from './options.js';

export interface PieceLockDetail {
  type: PieceType;
  /** The cells that the piece filled, before any rows were cleared. */
  cells: [x: number, y: number][];
  /** How many rows it cleared. */
  count: number;
  spin: Spin;
}

export interface LineClearDetail {
  count: number;
  /** The `y` of each cleared row, ascending. */
  rows: number[];
  /** The points for the clear, without those for dropping the piece. */
  points: number;
  spin: Spin;
  /** 0 for a first clear, 1 when the very next piece clears too, and so on. */
  combo: number;
  backToBack: boolean;
  perfect: boolean;
  /** The rows of garbage that it sends, before any cancelling. */
  attack: number;
  score: number;
  lines: number;
  level: number;
}

export interface LevelUpDetail {
  level: number;
}

export interface GameOverDetail {
  reason: EndReason;
  score: number;
  lines: number;
  level: number;
  /** Milliseconds of play. */
  time: number;
  pieces: number;
  seed: string;
  rules: RulesName;
  mode: ModeName;
  /** Undo or the bot was used. The client reports this, so it proves nothing. */
  assisted: boolean;
  replay: string;
}

export interface GameEvents {
  'piece-lock': PieceLockDetail;
  'line-clear': LineClearDetail;
  'level-up': LevelUpDetail;
  'game-over': GameOverDetail;
}

export const GAME_EVENT_NAMES = ['piece-lock', 'line-clear', 'level-up', 'game-over'] as const;

export function queueLockEvents(events: EventQueue<GameEvents>, lock: Lock): void {
  const { placement, rows, points, spin, combo, backToBack, perfect, attack, score, lines, level } = lock;
  const count = rows.length;
  events.push('piece-lock', { type: placement.piece.type, cells: cellsOf(placement), count, spin });
  if (count) {
    const detail = { count, rows: [...rows], points, spin, combo, backToBack, perfect, attack, score, lines, level };
    events.push('line-clear', detail);
  }
  if (lock.isLevelUp) events.push('level-up', { level });
}

interface EndedGame {
  readonly state: TimedGame;
  readonly options: SeededOptions;
  readonly assisted: boolean;
  getReplay(): string;
}

export function queueGameOver(events: EventQueue<GameEvents>, game: EndedGame): void {
  const { endReason, time, scorer } = game.state;
  const { score, lines, level, pieces } = scorer;
  const { seed, rules, mode } = game.options;
  const { assisted } = game;
  const replay = game.getReplay();
  events.push('game-over', {
    reason: endReason!,
    score,
    lines,
    level,
    time,
    pieces,
    seed,
    rules,
    mode,
    assisted,
    replay,
  });
}
