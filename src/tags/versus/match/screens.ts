// What the overlay says in each phase of a match, as data.
import type { RecordedRound } from '../../../core/round/round.js';
import type { Match } from './match.js';
import type { VersusStore } from './versus.js';
import { onDemandButton, screenOf, settingsButton, startButton } from '../../../ui/screens/screens.js';
import type { Screen, ScreenButton } from '../../../ui/screens/screens.js';
import { isAgainstBot, resultTitle, roundName, scoreText } from './words.js';

/** The result offers the replays of this many of the last rounds. More would not fit on a phone. */
const OFFERED_ROUNDS = 3;

function readyScreen(store: VersusStore, { terms }: Match): Screen {
  const { texts } = store;
  return {
    kind: 'cover',
    title: texts.get('versus'),
    detail: texts.get('winsNeeded', { number: terms.wins }),
    slot: 'ready',
    main: startButton(store, 'start'),
    others: [settingsButton(store)],
  };
}

function verdict(store: VersusStore): Pick<Screen, 'title' | 'isWin'> {
  const { round } = store.kind;
  return { title: resultTitle(store), isWin: round.winner === 0 || (round.winner === 1 && !isAgainstBot(store)) };
}

function replayButton(store: VersusStore, { rounds }: Match, round: RecordedRound): ScreenButton {
  const [label, open] = onDemandButton(
    store,
    rounds.length > 1 ? 'watchRound' : 'watchReplay',
    'review',
    round.getReplay(),
  );
  return [label, open, { number: rounds.indexOf(round) + 1 }];
}

function resultScreen(store: VersusStore, match: Match): Screen {
  const { texts } = store;
  const { rounds, wins } = match;
  const attackOf = (seat: number): number => rounds.reduce((sum, { games }) => sum + games[seat].attack, 0);
  return {
    kind: 'cover',
    ...verdict(store),
    figures: [
      [texts.get('rounds'), scoreText(store, wins)],
      [texts.get('attack'), scoreText(store, [attackOf(0), attackOf(1)])],
    ],
    main: startButton(store, 'rematch'),
    others: rounds.slice(-OFFERED_ROUNDS).map((round) => replayButton(store, match, round)),
  };
}

/** `null` when the wells are to be left clear. */
export function versusScreenOf(store: VersusStore): Screen | null {
  const { phase } = store.session;
  const { match, round } = store.kind;
  const isRoundOver = round.winner !== undefined;
  if (match && phase === 'ready') return readyScreen(store, match);
  if (match && phase === 'over') return resultScreen(store, match);
  if (phase === 'playing' && isRoundOver) return { kind: 'card', ...verdict(store), detail: roundName(store) };
  if (phase === 'replay-over') return isRoundOver ? { kind: 'card', ...verdict(store) } : null;
  return screenOf(store);
}
