// What the overlay says in each state of a room, as data.
import type { CloseReason, Outcome, RoomView } from '../../../core/online/protocol.js';
import type { RoomClient } from '../../../core/online/room-client.js';
import { settingsButton, type Screen, type ScreenButton } from '../../../ui/screens/screens.js';
import { matchFigures, replayButtons } from '../match/screens.js';
import { scoreText } from '../match/words.js';
import type { OnlineState } from './online-state.js';
import { TROUBLE_TEXTS, type OnlineKey } from './texts.js';
import { isolated } from './words.js';

/** The parts of `<tetris-lobby>` that a screen has. */
export interface Panel {
  readonly hasPlayers?: boolean;
  readonly hasLink?: boolean;
  readonly hasName?: boolean;
}

export interface OnlineScreen extends Screen {
  readonly panel?: Panel;
  /** The live region says it whenever it changes. */
  readonly news?: string;
}

const FORFEITS = { away: 'onlineTimedOut', left: 'onlineHasLeft', foul: 'onlineFouled' } as const;

function button({ presenter }: OnlineState, key: OnlineKey, choose: () => void): ScreenButton {
  return [{ text: presenter.words.get(key) }, choose];
}

function about({ presenter }: OnlineState, key: OnlineKey, seat: number): string {
  return presenter.words.get(key, { name: isolated(presenter.nameOf(seat)) });
}

function lines(...texts: (string | false | null | undefined)[]): string {
  return texts.filter(Boolean).join('\n');
}

function inviteButton(online: OnlineState): ScreenButton | false {
  return online.mayInvite && button(online, 'onlineInvite', () => online.invite());
}

/** A page that names its room has nothing else to show a visitor who never got a seat. */
function leaveButton(online: OnlineState): ScreenButton | false {
  return (online.mayInvite || online.play.seat !== null) && button(online, 'onlineLeave', () => online.askToLeave());
}

function notice({ presenter }: OnlineState, key: OnlineKey): OnlineScreen {
  const detail = presenter.words.get(key);
  return { kind: 'cover', title: presenter.words.get('onlineTitle'), detail, news: detail };
}

function inviteScreen(online: OnlineState): OnlineScreen {
  return {
    ...notice(online, 'onlineIntro'),
    news: undefined,
    main: inviteButton(online) || undefined,
    others: [settingsButton(online.store)],
  };
}

function endScreen(online: OnlineState, reason: CloseReason): OnlineScreen {
  const screen = notice(online, TROUBLE_TEXTS[reason] ?? 'onlineRefused');
  if (reason === 'version') return { ...screen, main: ['reload', () => location.reload()] };
  return { ...screen, main: button(online, 'onlineJoin', () => online.rejoin()), others: [inviteButton(online)] };
}

function connectingScreen(online: OnlineState): OnlineScreen {
  const visit = online.visit!;
  if (!visit.isUnreachable) return notice(online, visit.client.room ? 'onlineReconnecting' : 'onlineConnecting');
  const screen = notice(online, 'onlineUnreachable');
  // A player in a match must know that it is not over, and that the page keeps trying.
  const detail = lines(screen.detail, visit.client.round && online.presenter.words.get('onlineReconnecting'));
  return { ...screen, detail, main: ['retry', () => visit.connect()], others: [leaveButton(online)] };
}

/** What a spectator can do between matches. */
function spectatorButtons(online: OnlineState, { players }: RoomView): (ScreenButton | false)[] {
  const takeSeat = (): void => online.show(() => online.visit!.takeSeat());
  return [players.includes(null) && button(online, 'onlineTakeSeat', takeSeat), inviteButton(online)];
}

function lobbyScreen(online: OnlineState, room: RoomView): OnlineScreen {
  const { store, play, presenter } = online;
  const { words } = presenter;
  const terms = store.texts.get('winsNeeded', { number: room.wins });
  const screen = { kind: 'cover', slot: 'ready', title: words.get('onlineTitle') } as const;
  if (play.seat === null) {
    const title = words.get('onlineWatching');
    const others = spectatorButtons(online, room);
    return { ...screen, title, detail: terms, news: title, panel: { hasPlayers: true }, others };
  }
  const [own, other] = play.inOwnOrder(room.players);
  const otherSeat = 1 - play.seat;
  const detail = !other ? words.get('onlineSendLink') : own?.ready ? about(online, 'onlineWaiting', otherSeat) : terms;
  const state = other && `${presenter.nameOf(otherSeat)}: ${words.get(other.ready ? 'onlineReady' : 'onlineNotReady')}`;
  return {
    ...screen,
    detail,
    news: lines(state, detail),
    panel: { hasLink: !other, hasPlayers: !!other || own?.ready, hasName: online.asksName },
    main: own?.ready ? undefined : button(online, 'onlineReady', () => online.ready()),
    others: [settingsButton(store), leaveButton(online)],
  };
}

function pausedScreen(online: OnlineState, { room, roomTime, seat }: RoomClient): OnlineScreen {
  const { texts } = online.store;
  const { words } = online.presenter;
  const title = texts.get('paused');
  const absent = [0, 1].filter((number) => number !== seat && room!.players[number]?.away);
  const absences = absent.map((number) => about(online, 'onlineIsAway', number));
  const left = Math.min(...absent.map((number) => room!.players[number]!.allowance)) - (performance.now() - roomTime);
  const count = texts.number(Math.max(0, Math.ceil(left / 1000)));
  const detail = absent.length
    ? lines(...absences, words.get('onlineTimeLeft', { count }))
    : words.get('onlineReconnecting');
  return { kind: 'cover', title, detail, news: lines(title, ...absences) };
}

function resultScreen(online: OnlineState, room: RoomView, { winner, reason }: Outcome): OnlineScreen {
  const { store, play, presenter } = online;
  const { rounds } = play.client!;
  const verdict = presenter.verdict(winner);
  const wasAway = reason === 'away' && play.seat === 1 - winner;
  const forfeit = reason !== 'won' && about(online, wasAway ? 'onlineYouTimedOut' : FORFEITS[reason], 1 - winner);
  const figures = matchFigures(store, rounds, play.inOwnOrder([0, 1]), play.wins);
  const screen = { kind: 'cover', ...verdict, figures } as const;
  const replays = replayButtons(store, rounds);
  const tell = (detail: string): Pick<OnlineScreen, 'detail' | 'news'> => ({
    detail,
    news: lines(verdict.title, figures[0].join(' '), detail),
  });
  if (play.seat === null)
    return { ...screen, ...tell(lines(forfeit)), others: [...replays, ...spectatorButtons(online, room)] };

  const [own, other] = play.inOwnOrder(room.players);
  const others = [settingsButton(store), leaveButton(online), ...replays];
  const state = !other ? 'onlineHasLeft' : own?.ready ? 'onlineWaiting' : other.ready && 'onlineWantsRematch';
  const detail = state ? about(online, state, 1 - play.seat) : lines(forfeit);
  if (!other) return { ...screen, ...tell(detail), slot: 'over', panel: { hasLink: true }, others };
  return { ...screen, ...tell(detail), main: own?.ready ? undefined : ['rematch', () => online.ready()], others };
}

function roundScreen(online: OnlineState): OnlineScreen | null {
  const { store, play, presenter } = online;
  const { isReviewing } = store.session;
  const round = isReviewing ? play.reviewed : play.lastRound;
  if (round?.winner === undefined) return null;
  const verdict = presenter.verdict(round.winner);
  const detail = presenter.roundName(round);
  const screen = { kind: 'card', ...verdict, detail } as const;
  if (isReviewing) return { ...screen, news: lines(detail, verdict.title), main: ['back', () => store.session.stop()] };
  return { ...screen, news: lines(verdict.title, scoreText(store, play.inOwnOrder(play.wins))) };
}

function leavingScreen(online: OnlineState): OnlineScreen {
  const detail = online.presenter.words.get('onlineGiveUp');
  const main = button(online, 'onlineStay', () => online.stay());
  return {
    kind: 'card',
    title: '',
    detail,
    news: detail,
    main,
    others: [button(online, 'onlineLeave', () => online.leave())],
  };
}

/** `null` when the wells are to be left clear. */
export function onlineScreenOf(online: OnlineState): OnlineScreen | null {
  const { store, visit, fault } = online;
  if (fault)
    return {
      kind: 'cover',
      title: '',
      badge: store.texts.get('error'),
      detail: store.texts.get('badSetup', { cause: fault }),
    };
  if (!visit) return online.mayInvite ? inviteScreen(online) : notice(online, 'onlineConnecting');
  if (visit.end) return endScreen(online, visit.end);
  const { client } = visit;
  const { room } = client;
  if (store.session.isReviewing) return roundScreen(online);
  if (online.isAskedToLeave) return leavingScreen(online);
  if (!room || !client.isConnected) return connectingScreen(online);
  if (room.outcome) return resultScreen(online, room, room.outcome);
  if (!room.round) return lobbyScreen(online, room);
  return store.session.phase === 'paused' ? pausedScreen(online, client) : roundScreen(online);
}
