// What the overlay says in each status, as data.
import type { MessageKey } from '../../i18n/en.js';
import { endFigures, endTitle, goalName } from '../../i18n/phrases.js';
import type { GameStore } from '../../store/game-store.js';
import { request } from '../../store/player-commands.js';

export type Choice = readonly [label: MessageKey, choose: () => unknown];

export interface Screen {
  /** `card` leaves the well in view around it. `cover` dims all of it. */
  readonly kind: 'card' | 'cover';
  readonly title: string;
  readonly detail?: string;
  readonly isWin?: boolean;
  readonly badge?: string;
  readonly figures?: readonly [label: string, value: string][];
  readonly hasMenu?: boolean;
  /** What the start key does too. */
  readonly main?: Choice;
  readonly others?: readonly (Choice | false)[];
}

function startChoice(store: GameStore, label: MessageKey): Choice {
  return [label, () => request(store, 'start')];
}

function settingsChoice(store: GameStore): Choice {
  return ['settings', () => store.update({ isSettingsOpen: true })];
}

function menuChoice({ page, session }: GameStore): Choice | false {
  return page.values.menu && ['menu', () => session.reset()];
}

function readyScreen(store: GameStore): Screen {
  const { texts, session, page } = store;
  if (session.driver.playback) return { kind: 'card', title: texts.get('replay'), main: startChoice(store, 'watch') };
  const { mode, goal } = session.game.options;
  return {
    kind: 'card',
    title: texts.get(mode),
    detail: mode === 'puzzle' ? goalName(texts, goal!) : texts.get(`${mode}Aim`),
    hasMenu: page.values.menu,
    main: startChoice(store, 'start'),
    others: [page.values.menu && settingsChoice(store)],
  };
}

function pausedScreen(store: GameStore): Screen {
  const { texts, session } = store;
  return {
    kind: 'cover',
    title: texts.get('paused'),
    main: startChoice(store, 'resume'),
    others: [
      ['restart', () => request(store, 'restart')],
      ['stop', () => session.stop()],
      settingsChoice(store),
      menuChoice(store),
    ],
  };
}

function resultScreen(store: GameStore): Screen {
  const { texts, session, surroundings } = store;
  const { game } = session;
  const { endReason } = game.state;
  const isWin = endReason === 'goal';
  const reason = endReason === 'time' ? 'timeUp' : endReason === 'out-of-pieces' && 'outOfPieces';
  return {
    kind: 'cover',
    title: endTitle(texts, game),
    detail: reason ? texts.get(reason) : '',
    isWin,
    badge: surroundings.isNewBest ? texts.get('newBest') : '',
    figures: endFigures(texts, game),
    main: startChoice(store, game.mode.authored && !isWin ? 'retry' : 'playAgain'),
    others: [game.canUndo && ['undo', () => request(store, 'undo')], menuChoice(store)],
  };
}

/** `null` when the well is to be left clear. */
export function screenOf(store: GameStore): Screen | null {
  const { texts, session, page } = store;
  const { status, plan, driver, countdown } = session;
  if (status === 'loading') return { kind: 'card', title: '', detail: texts.get('loading') };
  if (plan.error && !session.isInProgress) {
    return { kind: 'cover', title: '', badge: texts.get('error'), detail: plan.error, hasMenu: page.values.menu };
  }
  if (status === 'ready') return countdown ? null : readyScreen(store);
  if (status === 'playing' || driver.playback) return null;
  return status === 'paused' ? pausedScreen(store) : resultScreen(store);
}
