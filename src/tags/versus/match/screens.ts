// What the overlay says in each phase of a match, as data.
import { LEVELS } from '../../../ai/bot/attack/levels.js';
import type { RecordedRound } from '../../../core/round/round.js';
import type { Seat } from '../../../core/round/seat.js';
import { askToDropGame, request } from '../../../store/player-commands.js';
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

/** Without a menu the page has chosen the opponent, and the player would have no way back to it. */
function nextLevelButton(store: VersusStore, { terms, round }: Match): ScreenButton | false {
  const { page, kind } = store;
  const botLevel = terms.botLevel + 1;
  const hasBeatenOurs = isAgainstBot(store) && !kind.ownBot && round.winner === 0;
  const play = (): void => {
    kind.picks.choose({ opponent: 'bot', botLevel });
    request(store, 'start');
  };
  return page.values.menu && hasBeatenOurs && botLevel <= LEVELS.length && ['playLevel', play, { number: botLevel }];
}

/** A match that can be saved stays saved, so that trying another opponent costs nothing. Any other is asked about. */
function menuButton(store: VersusStore): ScreenButton | false {
  const { page, session, autosave } = store;
  const leave = (): void => {
    if (!autosave?.save()) return askToDropGame(store, 'menu');
    session.reset('shelved');
    autosave.postponeOffer();
  };
  return page.values.menu && ['menu', () => session.act(leave)];
}

function pausedScreen(store: VersusStore): Screen {
  const screen = screenOf(store)!;
  const others = screen.others?.map((button) => (button && button[0] === 'menu' ? menuButton(store) : button));
  return store.dialogs.open === 'menu' ? screen : { ...screen, others };
}

function resultScreen(store: VersusStore, match: Match): Screen {
  const { texts } = store;
  const { rounds, wins } = match;
  const totals = (count: (game: Seat) => number): number[] =>
    [0, 1].map((seat) => rounds.reduce((sum, { games }) => sum + count(games[seat]), 0));
  const [time] = totals(({ state }) => state.time);
  return {
    kind: 'cover',
    ...verdict(store),
    figures: [
      [texts.get('rounds'), scoreText(store, wins)],
      [
        texts.get('pace'),
        scoreText(
          store,
          totals(({ state }) => time && (1000 * state.scorer.pieces) / time),
        ),
      ],
      [
        texts.get('attack'),
        scoreText(
          store,
          totals(({ attack }) => attack),
        ),
      ],
    ],
    main: startButton(store, 'rematch'),
    others: [
      nextLevelButton(store, match),
      menuButton(store),
      ...rounds.slice(-OFFERED_ROUNDS).map((round) => replayButton(store, match, round)),
    ],
  };
}

/** `null` when the wells are to be left clear. */
export function versusScreenOf(store: VersusStore): Screen | null {
  const { phase, isReviewing } = store.session;
  const { match, round } = store.kind;
  const isRoundOver = round.winner !== undefined;
  if (match && phase === 'ready') return readyScreen(store, match);
  if (match && phase === 'over') return resultScreen(store, match);
  if (phase === 'playing' && isRoundOver) return { kind: 'card', ...verdict(store), detail: roundName(store) };
  if (phase === 'paused') return pausedScreen(store);
  if (isReviewing && isRoundOver) {
    return { kind: 'card', ...verdict(store), detail: roundName(store), main: ['back', () => store.session.stop()] };
  }
  if (phase === 'replay-over') return isRoundOver ? { kind: 'card', ...verdict(store) } : null;
  return screenOf(store);
}
