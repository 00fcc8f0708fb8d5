// What a goal needs if it is a shape, or has several parts.
import { provide } from '../../../browser/loading/registry.js';
import type { RecordedGame } from '../../../core/game/recorded-game.js';
import { goalSteps, type Goal } from '../../../core/modes/goal.js';
import '../../../i18n/en-features.js';
import { goalName, labelled } from '../../../i18n/phrases.js';
import type { Texts } from '../../../i18n/texts.js';
import type { Store } from '../../../store/store.js';
import { define } from '../../../ui/portable-element.js';
import { presentGoals, shapeMarks } from './present-goal.js';
import { TetrisMisfit } from './tetris-misfit.js';

/** Two shapes have one name, which is said once. */
function stepName(texts: Texts, goals: Goal[]): string {
  const names = new Set(goals.map((goal) => goalName(texts, goal)));
  return [...names].reduce((first, second) => texts.get('goalOr', { first, second }));
}

function compoundName(texts: Texts, whole: Goal, game?: RecordedGame): string {
  const names = goalSteps(whole).map((goals) => stepName(texts, goals));
  if (!game || names.length === 1) {
    return names.map((goal, step) => (step ? texts.get('goalThen', { goal }) : goal)).join('\n');
  }
  const step = Math.min(game.state.goalStep + 1, names.length);
  return `${step}/${names.length} ${names[step - 1]}`;
}

/** Says the next step when one is done. */
function attach(store: Store, signal: AbortSignal): void {
  const { session } = store;
  const speak = (): void => {
    const { stepLock, scorer, endReason } = session.game.state;
    if (!stepLock || stepLock !== scorer.lastLock || endReason) return;
    const words = labelled(store.texts, 'goal', stepName(store.texts, presentGoals(session.game)));
    store.change(() => session.events.push('say', [words]));
  };
  session.events.on('piece-lock', speak, signal);
}

define('tetris-misfit', TetrisMisfit);
provide('goals', { attach, compoundName, shapeMarks });
