import type { PieceType } from '../../core/engine/piece.js';
import { GAME_EVENT_NAMES, type GameEvents } from '../../core/game/events.js';
import type { SeatNumber } from '../../core/round/round.js';
import type { ModeName } from '../../core/modes/modes.js';
import type { RulesName } from '../../core/rules/rule-sets.js';

export type Status = 'loading' | 'ready' | 'playing' | 'paused' | 'over';
export type PauseReason = 'player' | 'blur' | 'hidden' | 'offscreen' | 'detached';

export interface GameStartDetail {
  seed: string;
  rules: RulesName;
  mode: ModeName;
  level: number;
}

export interface GamePauseDetail {
  reason: PauseReason;
}

export interface GameChangeDetail {
  status: Status;
  score: number;
  lines: number;
  level: number;
  hold: PieceType | null;
  next: PieceType[];
}

export interface GameErrorDetail {
  /** It names the cause. */
  message: string;
}

export interface StorageErrorDetail {
  /** It names the cause. */
  message: string;
}

export interface SessionEvents extends GameEvents {
  'game-start': GameStartDetail;
  'game-pause': GamePauseDetail;
  'game-resume': Record<string, never>;
  'game-change': GameChangeDetail;
  'game-error': GameErrorDetail;
  'storage-error': StorageErrorDetail;
}

export interface RoundOverDetail {
  /** The seat, or `null` for a draw. */
  winner: SeatNumber | null;
  /** For `verifyMatch`, or the `replay` attribute. */
  replay: string;
}

export interface VersusOverDetail {
  /** The seat. */
  winner: SeatNumber;
  /** The rounds that each seat has won. */
  wins: [number, number];
}

export interface VersusEvents {
  'round-over': RoundOverDetail;
  'match-over': VersusOverDetail;
}

export const SESSION_EVENT_NAMES = [
  ...GAME_EVENT_NAMES,
  'game-start',
  'game-pause',
  'game-resume',
  'game-change',
  'game-error',
  'storage-error',
] as const;
