// What the overlay says in each phase, as data.
import type { MessageKey } from '../../i18n/en.js';
import { aimOf, bestText, endFigures, endTitle } from '../../i18n/phrases.js';
import { mayBeStudied } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';
import { askToDropGame, dropGame, request } from '../../store/player-commands.js';
import type { ScreenSlot } from './screen-slots.js';

export type ScreenButton = readonly [label: MessageKey, choose: () => unknown, values?: Record<string, number>];

export interface Screen {
  /** `card` leaves the well in view around it. `cover` dims all of it. */
  readonly kind: 'card' | 'cover';
  readonly title: string;
  readonly detail?: string;
  /** The page's own content. */
  readonly slot?: ScreenSlot;
  readonly hasShare?: boolean;
  readonly isWin?: boolean;
  readonly badge?: string;
  readonly figures?: readonly [label: string, value: string][];
  readonly best?: string;
  readonly hasMenu?: boolean;
  /** Something that went wrong, and does not keep the player from playing. */
  readonly trouble?: MessageKey | false;
  /** What the start key does too. */
  readonly main?: ScreenButton;
  readonly others?: readonly (ScreenButton | false)[];
}

export function startButton(store: Store, label: MessageKey): ScreenButton {
  return [label, () => request(store, 'start')];
}

function retryButton(store: Store): ScreenButton {
  return ['retry', () => store.retryLoading()];
}

/** Pressing it again is also the way to try again. */
export function onDemandButton(
  store: Store,
  label: MessageKey,
  feature: 'settings' | 'review' | 'analysis',
): ScreenButton {
  const isLoading = store.dialogs.open === feature && store.loads[feature] === 'loading';
  const open = (): void => {
    store.dialogs.show(feature);
    store.retryLoading();
  };
  return [isLoading ? 'loading' : label, open];
}

export function settingsButton(store: Store): ScreenButton {
  return onDemandButton(store, 'settings', 'settings');
}

function menuButton(store: Store): ScreenButton | false {
  return store.page.values.menu && ['menu', () => askToDropGame(store, 'menu')];
}

function bestOf({ keeper, session, texts }: Store): string {
  return keeper.best && !keeper.isNewBest ? bestText(texts, session.game, keeper.best) : '';
}

function brokenScreen(store: Store): Screen {
  const { texts, session, page, loads } = store;
  const hasLoadFailed = [loads.options, loads.storage, session.plan.isReplay ? loads.replay : loads.fumen].includes(
    'failed',
  );
  const screen = { kind: 'cover', title: '', badge: texts.get('error') } as const;
  if (hasLoadFailed) return { ...screen, detail: texts.get('loadFailed'), main: startButton(store, 'retry') };
  return { ...screen, detail: session.plan.error!, hasMenu: page.values.menu && loads.menu !== 'failed' };
}

function readyScreen(store: Store): Screen {
  const { texts, session, page, loads } = store;
  const lacksPart = loads.menu === 'failed' || loads.hints === 'failed';
  return {
    kind: 'card',
    title: texts.get(session.game.options.mode),
    detail: aimOf(texts, session.game).join('\n'),
    slot: 'ready',
    best: bestOf(store),
    hasMenu: page.values.menu && loads.menu !== 'failed',
    trouble: (lacksPart || loads.settings === 'failed') && 'loadFailed',
    main: startButton(store, 'start'),
    others: [lacksPart && retryButton(store), page.values.menu && settingsButton(store)],
  };
}

function pausedScreen(store: Store): Screen {
  const { texts, session, dialogs, loads, keeper } = store;
  const { open } = dialogs;
  const screen = { kind: 'cover', main: startButton(store, 'resume') } as const;
  if (open === 'restart' || open === 'menu') {
    return { ...screen, title: texts.get('dropGame'), others: [[open, () => dropGame(store, open)]] };
  }
  // The reader has gone back to the article, and may be comparing it with the board.
  if (session.pauseReason !== 'player' && mayBeStudied(store)) {
    return { kind: 'card', title: '', slot: 'paused', main: startButton(store, 'resume') };
  }
  return {
    ...screen,
    title: texts.get('paused'),
    slot: 'paused',
    trouble: loads.settings === 'failed' ? 'loadFailed' : keeper.hasFailed && 'saveFailed',
    others: [
      ['restart', () => request(store, 'restart')],
      ['stop', () => session.stop()],
      settingsButton(store),
      menuButton(store),
    ],
  };
}

function resultScreen(store: Store): Screen {
  const { texts, session, keeper, page, loads } = store;
  const { game } = session;
  const { endReason } = game.state;
  const isWin = endReason === 'goal';
  const reason = endReason === 'time' ? 'timeUp' : endReason === 'out-of-pieces' && 'outOfPieces';
  return {
    // A puzzle's last position is its result, so it stays in view.
    kind: game.mode.authored ? 'card' : 'cover',
    title: endTitle(texts, game),
    detail: reason ? texts.get(reason) : '',
    isWin,
    badge: keeper.isNewBest ? texts.get('newBest') : '',
    slot: 'over',
    hasShare: !!page.values.shareUrl && loads.share === 'loaded',
    trouble: [loads.review, loads.share, loads.analysis].includes('failed') && 'loadFailed',
    figures: game.mode.authored ? undefined : endFigures(texts, game),
    best: bestOf(store),
    main: startButton(store, game.mode.authored && !isWin ? 'retry' : 'playAgain'),
    others: [
      game.canUndo && ['undo', () => request(store, 'undo')],
      menuButton(store),
      // The short labels are neighbours, so that they share a row on a small card.
      !game.mode.authored && onDemandButton(store, 'analysis', 'analysis'),
      onDemandButton(store, 'watchReplay', 'review'),
    ],
  };
}

/** It is a card, so that the last position stays in view. */
function replayResultScreen({ texts, session: { game } }: Store): Screen {
  const { endReason } = game.state;
  const title = endReason ? endTitle(texts, game) : texts.get('replay');
  return { kind: 'card', title, isWin: endReason === 'goal', figures: endFigures(texts, game) };
}

/** `null` when the well is to be left clear. */
export function screenOf(store: Store): Screen | null {
  const { texts, session } = store;
  switch (session.phase) {
    case 'loading':
      return { kind: 'card', title: '', detail: texts.get('loading') };
    case 'broken':
      return brokenScreen(store);
    case 'ready':
      return readyScreen(store);
    case 'paused':
      return pausedScreen(store);
    case 'over':
      return resultScreen(store);
    case 'replay-ready':
      return { kind: 'card', title: texts.get('replay'), main: startButton(store, 'watch') };
    case 'replay-over':
      return replayResultScreen(store);
    default:
      return null;
  }
}
