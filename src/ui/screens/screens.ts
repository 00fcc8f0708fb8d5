// What the overlay says in each phase, as data.
import { providedCode } from '../../browser/loading/registry.js';
import type { MessageKey } from '../../i18n/en.js';
import { aimOf, bestText, endFigures, endTitle } from '../../i18n/phrases.js';
import { isPractice, mayBeStudied } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';
import { askToDropGame, dropGame, request } from '../../store/player-commands.js';
import type { ScreenSlot } from './screen-slots.js';

/** A feature with texts of its own gives the label as text. */
export type ScreenButton = readonly [
  label: MessageKey | { text: string },
  choose: () => unknown,
  values?: Record<string, number>,
];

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
  /** The main button. The start key does the same. */
  readonly main?: ScreenButton;
  readonly others?: readonly (ScreenButton | false)[];
}

declare module '../../store/store.js' {
  interface SharedLink {
    amendScreen(screen: Screen | null): Screen | null;
  }
}

declare module '../../store/drill.js' {
  interface Drill {
    amendResult(screen: Screen): Screen;
  }
}

export function startButton(store: Store, label: ScreenButton[0]): ScreenButton {
  return [label, () => request(store, 'start')];
}

/** A button that opens a dialog whose code loads on demand. Pressing it again retries a load that failed. */
export function onDemandButton(
  store: Store,
  label: MessageKey,
  feature: 'settings' | 'review' | 'analysis',
  replay?: string,
): ScreenButton {
  const { dialogs, features } = store;
  const isLoading = dialogs.open === feature && dialogs.replay === replay && features.states[feature] === 'loading';
  const open = (): void => {
    dialogs.show(feature, replay);
    features.retry();
  };
  return [isLoading ? 'loading' : label, open];
}

/** Saves the game and reloads. If the game cannot be saved, it asks the player first. */
function reloadPage({ session, autosave, dialogs }: Store): void {
  if (session.allows('save') && session.own.hasInputs && !autosave?.save()) dialogs.show('reload');
  else location.reload();
}

/** What a screen offers when a feature has failed to load. */
export function remedyButtons(store: Store): ScreenButton[] {
  const { features, session, autosave } = store;
  const wouldLoseResult = session.phase === 'over' && !autosave?.records;
  const retry: ScreenButton[] = session.phase === 'broken' ? [] : [['retry', () => features.retry()]];
  if (features.remedy === 'reload' && !wouldLoseResult) return [...retry, ['reload', () => reloadPage(store)]];
  return features.remedy ? retry : [];
}

/** The message for a failure that does not stop the game, such as a feature that did not load. */
export function troubleOf({ autosave, features, session }: Store): MessageKey | false {
  if (features.remedy) return 'loadFailed';
  const isUnsaved = autosave?.hasFailed ?? (features.isWanted('storage') && !features.isAwaited('storage'));
  return isUnsaved && session.phase !== 'over' && 'saveFailed';
}

/** The words in which the screen reports an error to the visitor. */
export function errorText({ texts, session: { plan }, dialogs, features }: Store, cause: string): string {
  const ofPlan = cause === plan.error && !features.blocker && (plan.isReplay ? 'badReplay' : 'badSetup');
  return texts.get(ofPlan || (cause === dialogs.notice ? 'badSave' : 'fault'), { cause });
}

function hasMenu({ page, features }: Store): boolean {
  return page.values.menu && features.states.menu !== 'failed';
}

export function settingsButton(store: Store): ScreenButton {
  return onDemandButton(store, 'settings', 'settings');
}

function menuButton(store: Store): ScreenButton | false {
  return store.page.values.menu && ['menu', () => askToDropGame(store, 'menu')];
}

function bestOf({ bests, session, texts }: Store): string {
  return bests.best && !bests.isNewBest ? bestText(texts, session.game, bests.best) : '';
}

function brokenScreen(store: Store): Screen {
  const screen = { kind: 'cover', title: '', badge: store.texts.get('error') } as const;
  if (store.features.blocker) return { ...screen, main: startButton(store, 'retry') };
  return { ...screen, detail: errorText(store, store.session.plan.error!), hasMenu: hasMenu(store) };
}

/**
 * The key of the ready screen's title. A page can name its game by replacing the message `marathon`, and that name is
 * then used for a timed game too.
 */
export function headingOf({ session, page }: Store): MessageKey {
  const { mode, timeLimit, goal } = session.game.options;
  const { marathon, timedRound } = page.values.messages;
  return mode === 'marathon' && timeLimit && !goal && (timedRound || !marathon) ? 'timedRound' : mode;
}

function readyScreen(store: Store): Screen {
  const { texts, session, page, bests, autosave } = store;
  return {
    kind: 'card',
    title: texts.get(headingOf(store)),
    detail: aimOf(texts, session.game).join('\n'),
    slot: 'ready',
    best: bestOf(store),
    hasMenu: hasMenu(store),
    main: startButton(store, 'start'),
    others: [
      page.values.menu && settingsButton(store),
      !!(bests.best && autosave?.records) && onDemandButton(store, 'bestResults', 'analysis'),
    ],
  };
}

function pausedScreen(store: Store): Screen {
  const { texts, session, dialogs } = store;
  const { open } = dialogs;
  const screen = { kind: 'cover', main: startButton(store, 'resume') } as const;
  if (open === 'restart' || open === 'menu' || open === 'stop' || open === 'reload') {
    const confirm = (): void => (open === 'reload' ? location.reload() : dropGame(store, open));
    return { ...screen, title: texts.get('dropGame'), others: [[open, confirm]] };
  }
  // The reader has gone back to the article, and may be comparing it with the board.
  if (session.pauseReason !== 'player' && mayBeStudied(store)) {
    return { kind: 'card', title: '', slot: 'paused', main: startButton(store, 'resume') };
  }
  return {
    ...screen,
    title: texts.get('paused'),
    slot: 'paused',
    others: [
      ['restart', () => request(store, 'restart')],
      !!session.own.stop && ['stop', () => askToDropGame(store, 'stop')],
      settingsButton(store),
      menuButton(store),
    ],
  };
}

/** A new best, or the reason why there can be none. */
export function resultNote(store: Store): string {
  const { texts, bests, session } = store;
  if (bests.isNewBest) return texts.get('newBest');
  return isPractice(store) && session.game.mode.rankedBy ? texts.get('practiceNote') : '';
}

function resultScreen(store: Store): Screen {
  const { texts, session, page, features, onward } = store;
  const { game } = session;
  const { endReason } = game.state;
  // A puzzle whose solution was shown is still to be solved.
  const isWin = endReason === 'goal' && !(game.mode.authored && isPractice(store));
  const reason = endReason === 'time' ? 'timeUp' : endReason === 'out-of-pieces' && 'outOfPieces';
  const screen: Screen = {
    // A puzzle's last position is its result, so it stays in view.
    kind: game.mode.authored ? 'card' : 'cover',
    title: endTitle(texts, game, isPractice(store)),
    detail: reason ? texts.get(reason) : '',
    isWin,
    badge: resultNote(store),
    slot: 'over',
    hasShare: !!page.values.shareUrl && 'share' in features.code,
    figures: game.mode.authored ? undefined : endFigures(texts, game),
    best: bestOf(store),
    main: startButton(store, onward ? { text: onward.label() } : game.mode.authored && !isWin ? 'retry' : 'playAgain'),
    others: [
      !!onward && ['playAgain', () => store.starter.start(true)],
      game.canUndo && ['undo', () => request(store, 'undo')],
      menuButton(store),
      // The short labels are neighbours, so that they share a row on a small card.
      !game.mode.authored && onDemandButton(store, 'analysis', 'analysis'),
      onDemandButton(store, 'watchReplay', 'review'),
    ],
  };
  return store.drill?.amendResult(screen) ?? screen;
}

function screenOfPhase(store: Store): Screen | null {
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
    default:
      return session.playback && providedCode<{ screenOf: typeof screenOf }>('replay')!.screenOf(store);
  }
}

/** `null` when the well is to be left clear. */
export function screenOf(store: Store): Screen | null {
  const screen = screenOfPhase(store);
  return store.link?.amendScreen(screen) ?? screen;
}
