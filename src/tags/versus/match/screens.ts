// What the overlay says in each phase of a match, as data.
import { LEVELS } from '../../../ai/bot/attack/levels.js';
import type { RecordedRound } from '../../../core/round/round.js';
import type { Seat } from '../../../core/round/seat.js';
import { askToDropGame, request } from '../../../store/player-commands.js';
import type { Match } from './match.js';
import { lacksOnline } from './lacks-online.js';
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

export function replayButtons(store: VersusStore, rounds: readonly RecordedRound[]): ScreenButton[] {
  return rounds.slice(-OFFERED_ROUNDS).map((round) => {
    const key = rounds.length > 1 ? 'watchRound' : 'watchReplay';
    const [label, open] = onDemandButton(store, key, 'review', round.getReplay());
    return [label, open, { number: rounds.indexOf(round) + 1 }];
  });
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

/** A match that can be saved stays saved, so that trying another opponent costs nothing. Otherwise the player is asked first. */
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

/** `seats` are in the order in which the screen has them. */
export function matchFigures(
  store: VersusStore,
  rounds: readonly RecordedRound[],
  seats: readonly number[],
  wins: readonly number[],
): [label: string, value: string][] {
  const { texts } = store;
  const total = (seat: number, count: (game: Seat) => number): number =>
    rounds.reduce((sum, { games }) => sum + count(games[seat]), 0);
  const time = total(0, ({ state }) => state.time);
  const both = (figure: (seat: number) => number): string => scoreText(store, seats.map(figure));
  return [
    [texts.get('rounds'), both((seat) => wins[seat])],
    [texts.get('pace'), both((seat) => time && (1000 * total(seat, ({ state }) => state.scorer.pieces)) / time)],
    [texts.get('attack'), both((seat) => total(seat, ({ attack }) => attack))],
  ];
}

function resultScreen(store: VersusStore, match: Match): Screen {
  return {
    kind: 'cover',
    ...verdict(store),
    figures: matchFigures(store, match.rounds, [0, 1], match.wins),
    main: startButton(store, 'rematch'),
    others: [nextLevelButton(store, match), menuButton(store), ...replayButtons(store, match.rounds)],
  };
}

/** `null` when the wells are to be left clear. */
export function versusScreenOf(store: VersusStore): Screen | null {
  const { phase, isReviewing, plan } = store.session;
  if (store.kind.online) return store.kind.online.presenter.screen;
  if (phase === 'broken' && store.kind.wantsOnline && lacksOnline())
    return { kind: 'cover', title: '', detail: plan.error! };
  if (phase === 'loading' || phase === 'broken') return screenOf(store);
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
