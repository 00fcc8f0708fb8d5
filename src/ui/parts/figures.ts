import { goalOf } from '../../core/game/setup.js';
import type { MessageKey } from '../../i18n/en.js';
import { bestText, goalName, lockName, paceText } from '../../i18n/phrases.js';
import { splitGoal } from '../../core/modes/goal.js';
import { STOPWATCH_STEP } from '../../store/session/play.js';
import { showsReplay } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';

const NOTHING_YET = '–';

export interface Figure {
  readonly label: MessageKey;
  readonly value: string;
  /** The value is words, which may wrap, and not a number. */
  readonly isWords?: boolean;
  /** Its label is a long one. */
  readonly isWide?: boolean;
  /** Left out of a very narrow bar. */
  readonly isMinor?: boolean;
  /** Shown only where there is room. */
  readonly isExtra?: boolean;
  /** From 0 to 1. */
  readonly progress?: number;
}

declare module '../../store/store.js' {
  interface SharedLink {
    amendFigures(figures: Figure[]): Figure[];
  }
}

/** The values in `figuresOf` that play changes. */
export function selectFigures({ shown: { state, mode, isTimed } }: Store): readonly unknown[] {
  const { score, lines, pieces } = state.scorer;
  return [
    score,
    lines,
    state.goalStep,
    (isTimed || mode.turnBased) && pieces,
    isTimed && Math.floor(state.time / STOPWATCH_STEP),
    state.rules.presentation.droughts && state.falling,
  ];
}

function lastClearText({ shown: { state, presentation }, texts }: Store): string {
  const lock = state.scorer.lastClear;
  if (!lock) return NOTHING_YET;
  return lockName(texts, lock, presentation) + (lock.points ? ` +${texts.number(lock.points)}` : '');
}

/** In a timed game the clock takes their room on a phone, so there they are extras. */
function droughtFigures({ shown: { state, isTimed }, texts }: Store): Figure[] {
  const { lines, tetrisLines, drought } = state.scorer;
  const rate = lines ? `${texts.number(Math.round((100 * tetrisLines) / lines))}%` : NOTHING_YET;
  return [
    { label: 'tetrisRate', value: rate, isWide: true, isMinor: true, isExtra: isTimed },
    {
      label: 'drought',
      value: texts.number(state.falling?.placement.piece.type === 'I' ? 0 : drought),
      isExtra: isTimed,
    },
  ];
}

/** What `<tetris-stats>` shows, as far as the rule set and the mode have it. */
export function figuresOf(store: Store): Figure[] {
  const { texts, session } = store;
  const { state, presentation } = store.shown;
  // Behind the ready screen the bot plays a marathon, but the clock and the goal are those of the visitor's game.
  const { mode, options, isTimed } = session.game;
  const { best } = store.bests;
  const { timeLimit } = session.game.state.setup;
  const { scored, levelName } = presentation;
  const { score, lines, level, exactLevel, pieces } = state.scorer;
  const goal = goalOf(options);
  // A goal of lines, points or garbage shows beside that count, but a puzzle's, or one of several parts, is spelled out.
  const [goalKind, target] = goal && !mode.authored && !goal.includes(' ') ? splitGoal(goal) : [];
  const spellsGoal = !!goal && !['lines', 'score', 'garbage'].includes(goalKind!);
  const counted = (label: 'lines' | 'score' | 'garbage', count: number): Figure =>
    label === goalKind
      ? { label, value: `${texts.number(count)}/${texts.number(target!)}`, progress: count / target! }
      : { label, value: texts.number(count) };
  const gravity = state.rules.gravity(level);
  const speed = texts.get('milliseconds', { count: texts.number(gravity < 10 ? gravity : Math.round(gravity)) });
  const played = session.game.state.time;
  const time = timeLimit === Infinity ? played : timeLimit - played;

  // Where the game waits for the player, the level means nothing, and in a puzzle nor does a score that is not its goal.
  const showsScore = scored && (!mode.authored || !!goal?.includes('score'));
  const showsDroughts = presentation.droughts && !mode.turnBased;
  const piecesLeft = (options.queue?.length ?? 0) + (options.hold ? 1 : 0) - pieces;

  const figures: (Figure | false | null | undefined)[] = [
    spellsGoal && { label: 'goal', value: goalName(texts, goal, session.game), isWords: true },
    isTimed && { label: 'time', value: texts.time(time, session.status === 'over' ? 2 : 1) },
    mode.authored && { label: 'piecesLeft', value: texts.number(piecesLeft) },
    showsScore && counted('score', score),
    scored &&
      !mode.turnBased && {
        label: levelName,
        value: texts.number(level),
        progress: mode.race ? undefined : exactLevel % 1,
      },
    goalKind === 'garbage' ? counted('garbage', state.scorer.dug) : counted('lines', lines),
    mode.turnBased && !mode.authored && { label: 'pieces', value: texts.number(pieces) },
    ...(showsDroughts ? droughtFigures(store) : []),
    mode.race && { label: 'pace', value: paceText(texts, pieces, state.time), isExtra: true },
    mode.rankedBy &&
      !showsReplay(store) && {
        label: 'best',
        value: best ? bestText(texts, session.game, best) : NOTHING_YET,
        isExtra: true,
      },
    !isTimed && gravity < Infinity && scored && !showsDroughts && { label: 'speed', value: speed, isExtra: true },
    scored && !showsDroughts && { label: 'lastClear', value: lastClearText(store), isExtra: true, isWords: true },
  ];
  const shown = figures.filter((figure) => !!figure);
  return store.link?.amendFigures(shown) ?? shown;
}
