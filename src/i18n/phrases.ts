// Names for what happens in a game. The screen and the live region share them.
import { providedCode } from '../browser/loading/registry.js';
import type { Action } from '../core/engine/actions.js';
import type { PieceType } from '../core/engine/piece.js';
import type { Presentation } from '../core/engine/rule-set.js';
import type { Lock } from '../core/engine/scorer.js';
import type { RecordedGame } from '../core/game/recorded-game.js';
import { splitGoal, type Goal } from '../core/modes/goal.js';
import type { ModeName } from '../core/modes/modes.js';
import type { MessageKey } from './en.js';
import type { Texts } from './texts.js';

const CLEAR_NAMES = [null, 'single', 'double', 'triple', 'tetris'] as const;

export const ACTION_NAMES: Readonly<Record<Action, MessageKey>> = {
  left: 'left',
  right: 'right',
  'soft-drop': 'softDrop',
  'sonic-drop': 'sonicDrop',
  'hard-drop': 'hardDrop',
  'rotate-cw': 'rotateCw',
  'rotate-ccw': 'rotateCcw',
  'rotate-180': 'rotate180',
  hold: 'hold',
};

/** Such as "T-Spin Double", or either half of that. */
function spinName(texts: Texts, spinKey: MessageKey | false, rows: number): string {
  const clearKey = CLEAR_NAMES[rows];
  const [spin, clear] = [spinKey, clearKey].map((key) => (key ? texts.get(key) : ''));
  return spin && clear ? texts.get('spinClear', { spin, clear }) : spin || clear;
}

export function labelled(texts: Texts, key: MessageKey, value: string): string {
  return texts.get('labelled', { label: texts.get(key), value });
}

export function pieceName(texts: Texts, type: PieceType): string {
  if (type === 'B') return texts.get('bombPiece');
  return type === 'R' ? texts.get('oddPiece') : type;
}

/** Such as "T-Spin Double". Empty for a lock that is nothing special. */
export function lockName(texts: Texts, { placement, spin, rows }: Lock, { bonuses }: Presentation): string {
  if (placement.piece.type === 'B') return texts.get('blast');
  return spinName(texts, bonuses && spin !== 'none' && (spin === 'full' ? 'tSpin' : 'miniTSpin'), rows.length);
}

/** What else there is to say of a lock, a line each. */
export function lockExtras(texts: Texts, lock: Lock, { scored, bonuses, levelName }: Presentation): string[] {
  return [
    scored && lock.points > 0 && `+${texts.number(lock.points)}`,
    bonuses && lock.backToBack && texts.get('backToBack'),
    bonuses && lock.combo > 0 && texts.get('combo', { count: lock.combo }),
    bonuses && lock.perfect && texts.get('perfectClear'),
    lock.isLevelUp && texts.get('levelUp', { level: texts.get(levelName), count: lock.level }),
  ].filter((line) => line !== false);
}

/** A goal of several parts is named by the feature `goals`: a line for each step, or only the one that `game` is at. */
export function goalName(texts: Texts, goal: Goal, game?: RecordedGame): string {
  if (goal.includes(' '))
    return providedCode<{ compoundName: typeof goalName }>('goals')?.compoundName(texts, goal, game) ?? '';
  const [kind, count] = splitGoal(goal);
  if (kind === 'lines') return texts.get(count === 1 ? 'goalLine' : 'goalLines', { count });
  if (kind === 'garbage') return texts.get('goalGarbage', { count });
  if (kind === 'shape') return texts.get('goalShape');
  if (kind === 'score') return texts.get('goalScore', { count });
  return kind === 't-spin' ? spinName(texts, 'tSpin', count) : texts.get('perfectClear');
}

/** What the ready screen says that the game is about, a line each. */
export function aimOf(texts: Texts, { options, mode, presentation }: RecordedGame): string[] {
  const { goal, timeLimit } = options;
  const limit = timeLimit ? [texts.withDuration('timeLimit', timeLimit)] : [];
  if (goal) {
    const [kind, count] = splitGoal(goal);
    const isSprint = mode.rankedBy === 'time' && kind === 'lines' && count > 1;
    return [isSprint ? texts.get('sprintLinesAim', { count }) : goalName(texts, goal), ...limit];
  }
  if (mode.digs) return [goalName(texts, mode.goal!), ...limit];
  const usual = texts.get(`${options.mode as Exclude<ModeName, 'puzzle' | 'dig'>}Aim`);
  if (mode.goal || !timeLimit) return [usual, ...limit];
  if (!presentation.scored) return [texts.withDuration('timedLinesAim', timeLimit)];
  return [timeLimit === mode.timeLimit ? usual : texts.withDuration('timedAim', timeLimit)];
}

export function endTitle(texts: Texts, { state, mode }: RecordedGame, isPractice?: boolean): string {
  if (isPractice && !mode.rankedBy) return texts.get('practice');
  if (state.endReason === 'goal') return texts.get(mode.authored ? 'solved' : 'win');
  return texts.get(mode.authored ? 'failed' : 'gameOver');
}

/** The figures of a finished game, the one that counts first. */
export function endFigures(
  texts: Texts,
  { state, mode, presentation }: RecordedGame,
): [label: string, value: string][] {
  const { scored, levelName } = presentation;
  const { score, lines, level, pieces } = state.scorer;
  const time: [MessageKey, string] = ['time', texts.time(state.time, 2)];
  const isTimeFirst = mode.rankedBy === 'time' && state.endReason === 'goal';
  const figures: ([MessageKey, string] | false | undefined)[] = [
    isTimeFirst && time,
    scored && ['score', texts.number(score)],
    ['lines', texts.number(lines)],
    scored && [levelName, texts.number(level)],
    mode.race && !isTimeFirst && time,
    mode.race && ['pace', paceText(texts, pieces, state.time)],
  ];
  return figures.filter((figure) => !!figure).map(([key, value]) => [texts.get(key), value]);
}

/** The one figure by which games like this one are ranked. */
export function bestText(
  texts: Texts,
  { mode, presentation }: RecordedGame,
  best: Pick<Lock, 'score' | 'lines' | 'time'>,
): string {
  if (mode.rankedBy === 'time') return texts.time(best.time, 2);
  return texts.number(presentation.scored ? best.score : best.lines);
}

export function paceText(texts: Texts, pieces: number, ms: number): string {
  return texts.number(ms && (1000 * pieces) / ms);
}
