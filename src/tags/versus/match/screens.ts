// What the overlay says in each phase of a match, as data.
import type { Contest } from './match.js';
import type { VersusStore } from './versus.js';
import {
  onDemandButton,
  screenOf,
  settingsButton,
  startButton,
  type Screen,
  type ScreenButton,
} from '../../../ui/screens/screens.js';
import { isAgainstBot, resultTitle, roundName, scoreText } from './words.js';

/** The result offers the replays of this many of the last rounds. More would not fit on a phone. */
const OFFERED_ROUNDS = 3;

function readyScreen(store: VersusStore, { terms }: Contest): Screen {
  const { texts, loads } = store;
  return {
    kind: 'cover',
    title: texts.get('versus'),
    detail: texts.get('winsNeeded', { number: terms.wins }),
    slot: 'ready',
    trouble: loads.settings === 'failed' && 'loadFailed',
    main: startButton(store, 'start'),
    others: [settingsButton(store)],
  };
}

function verdict(store: VersusStore): Pick<Screen, 'title' | 'isWin'> {
  const { round } = store.session;
  return { title: resultTitle(store), isWin: round.winner === 0 || (round.winner === 1 && !isAgainstBot(store)) };
}

function replayButton(store: VersusStore, round: number, isOnlyRound: boolean): ScreenButton {
  const [label, open] = onDemandButton(store, isOnlyRound ? 'watchReplay' : 'watchRound', 'review');
  const choose = (): void => {
    store.reviewedRound = round;
    open();
  };
  return [label, choose, { number: round + 1 }];
}

function resultScreen(store: VersusStore, contest: Contest): Screen {
  const { texts, loads } = store;
  const { rounds, wins } = contest;
  const attackOf = (seat: number): number => rounds.reduce((sum, { games }) => sum + games[seat].attack, 0);
  return {
    kind: 'cover',
    ...verdict(store),
    figures: [
      [texts.get('rounds'), scoreText(store, wins)],
      [texts.get('attack'), scoreText(store, [attackOf(0), attackOf(1)])],
    ],
    trouble: loads.review === 'failed' && 'loadFailed',
    main: startButton(store, 'rematch'),
    others: rounds.map((_, round) => replayButton(store, round, rounds.length === 1)).slice(-OFFERED_ROUNDS),
  };
}

/** `null` when the wells are to be left clear. */
export function versusScreenOf(store: VersusStore): Screen | null {
  const { phase, contest } = store.session;
  if (phase === 'ready') return readyScreen(store, contest!);
  if (phase === 'over') return resultScreen(store, contest!);
  if (phase === 'playing' && contest!.isRoundOver) {
    return { kind: 'card', ...verdict(store), detail: roundName(store) };
  }
  if (phase === 'replay-over') {
    return store.session.round.winner === undefined ? null : { kind: 'card', ...verdict(store) };
  }
  const screen = screenOf(store);
  // A match has no result until it is won.
  return screen && { ...screen, others: screen.others?.filter((button) => button && button[0] !== 'stop') };
}
