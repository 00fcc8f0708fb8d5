import type { TimedGame } from '../../engine/timed-game.js';
import { describePiece, describePieces, describeStack } from '../../i18n/descriptions.js';
import { endFigures, endTitle, goalName, lockExtras, lockName } from '../../i18n/phrases.js';
import { deferred } from '../../store/changes.js';
import type { BehaviourFactory } from './behaviour.js';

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

  function describeTurn(state: TimedGame): string[] {
    const { texts } = store;
    const held = state.dealer.held ? [state.dealer.held] : [];
    return [
      `${texts.get('next')}: ${describePieces(texts, state.previews)}`,
      `${texts.get('hold')}: ${describePieces(texts, held)}`,
      describeStack(texts, state),
    ];
  }

  session.events.on('piece-lock', () => {
    const { scorer, setup } = session.game.state;
    const name = scorer.lastLock && lockName(store.texts, scorer.lastLock, setup.rules.presentation);
    if (name) say(name, ...lockExtras(store.texts, scorer.lastLock!, setup.rules.presentation));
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

  let told: { falling?: unknown; placement?: unknown } = {};
  const narrate = deferred(() => {
    const { state, mode } = session.game;
    const falling = session.isLive && mode.turnBased ? state.falling : null;
    if (falling && falling.placement !== told.placement) {
      say(describePiece(store.texts, state), ...(falling === told.falling ? [] : describeTurn(state)));
    }
    told = { falling, placement: falling?.placement };
  });
  const selectMove = (): unknown[] => [
    session.game.mode.turnBased && session.isLive && session.game.state.falling?.placement,
  ];
  return (signal) => store.watch(selectMove, narrate, signal);
};
