// Names for what happens in a game. The screen and the live region share them.
import type { Action } from '../engine/actions.js';
import type { PieceType } from '../engine/piece.js';
import type { Presentation } from '../engine/rule-set.js';
import type { Lock } from '../engine/scorer.js';
import type { RecordedGame } from '../game/recorded-game.js';
import { splitGoal, type Goal } from '../modes/goal.js';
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

function joinKeys(texts: Texts, ...keys: (MessageKey | null | false)[]): string {
  return keys.flatMap((key) => (key ? texts.get(key) : [])).join(' ');
}

export function pieceName(texts: Texts, type: PieceType): string {
  if (type === 'B') return texts.get('bombPiece');
  return type === 'R' ? texts.get('oddPiece') : type;
}

/** Such as "T-Spin Double". Empty for a lock that is nothing special. */
export function lockName(texts: Texts, { placement, spin, rows }: Lock, { bonuses }: Presentation): string {
  if (placement.piece.type === 'B') return texts.get('blast');
  const spinName = bonuses && spin !== 'none' && (spin === 'full' ? 'tSpin' : 'miniTSpin');
  return joinKeys(texts, spinName, CLEAR_NAMES[rows.length]);
}

/** What else there is to say of a lock, a line each. */
export function lockExtras(texts: Texts, lock: Lock, { bonuses, levelName }: Presentation): string[] {
  return [
    lock.points > 0 && `+${texts.number(lock.points)}`,
    bonuses && lock.backToBack && texts.get('backToBack'),
    bonuses && lock.combo > 0 && texts.get('combo', { count: lock.combo }),
    bonuses && lock.perfect && texts.get('perfectClear'),
    lock.isLevelUp && `${texts.get(levelName)} ${lock.level}`,
  ].filter((line) => line !== false);
}

export function goalName(texts: Texts, goal: Goal): string {
  const [kind, count] = splitGoal(goal);
  if (kind === 'lines') return texts.get(count === 1 ? 'goalLine' : 'goalLines', { count });
  return kind === 't-spin' ? joinKeys(texts, 'tSpin', CLEAR_NAMES[count]) : texts.get('perfectClear');
}

export function endTitle(texts: Texts, { state, mode }: RecordedGame): string {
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
