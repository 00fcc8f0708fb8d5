import { endFigures, endTitle, goalName, lockExtras, lockName } from '../../i18n/phrases.js';
import { deferred } from '../../store/changes.js';
import { onceWhen } from '../base/features.js';
import type { BehaviourFactory } from './behaviour.js';
import { narrateTurns } from './narration.js';

/** Speaks through the live region: clears, pauses and the end. Where the game waits for the player, every move too. */
export const announcements: BehaviourFactory = (host, store) => {
  const { session } = store;
  let sentences: string[] = [];

  const speak = deferred(() => {
    const region = host.shadowRoot?.querySelector('[role=status]');
    const text = sentences.filter(Boolean).join('. ').replaceAll('.. ', '. ');
    sentences = [];
    // A screen reader says only what changes, so the same words again get a trailing space.
    if (region && text) region.textContent = region.textContent === text ? `${text}\u00a0` : text;
  });
  const say = (...words: string[]): void => {
    sentences.push(...words);
    speak();
  };

  session.events.on('piece-lock', () => {
    const { state, presentation } = session.game;
    const { lastLock } = state.scorer;
    const name = lastLock && lockName(store.texts, lastLock, presentation);
    if (name) say(name, ...lockExtras(store.texts, lastLock, presentation));
  });
  session.events.on('game-start', () => {
    const { goal, mode } = session.game.options;
    say(goal ? goalName(store.texts, goal) : store.texts.get(mode));
  });
  session.events.on('game-pause', () => say(store.texts.get('paused')));
  session.events.on('game-error', ({ message }) => say(message));
  session.events.on('game-over', () => {
    // A listener to the last lock may have begun another game.
    if (session.status !== 'over') return;
    const figures = endFigures(store.texts, session.game).map((figure) => figure.join(' '));
    say(
      endTitle(store.texts, session.game),
      ...figures,
      store.surroundings.isNewBest ? store.texts.get('newBest') : '',
    );
  });

  return (signal) => {
    const isTurnBased = (): boolean => !!session.game.mode.turnBased;
    const narrate = onceWhen(isTurnBased, () => narrateTurns(store, say, signal));
    store.follow(narrate, signal);
  };
};
