import type { Trouble } from './visit.js';

/** The texts of online matches. Their keys begin with `online`, which lets `messages` take them before this has loaded. */
export const ENGLISH = {
  onlineTitle: 'Play a friend',
  onlineIntro: 'Send a link, and play as soon as they open it.',
  onlineInvite: 'Invite a friend',
  onlineName: 'Name',
  onlineConnecting: 'Connecting…',
  onlineSendLink: 'Send this link to a friend.',
  onlineReady: 'Ready',
  onlineNotReady: 'Not ready',
  onlineAway: 'Away',
  onlineFreeSeat: 'Free seat',
  onlineTakeSeat: 'Take the free seat',
  onlineWatching: 'Watching',
  onlineWaiting: 'Waiting for {name}…',
  onlineWantsRematch: '{name} wants a rematch.',
  onlineIsAway: '{name} is away.',
  onlineTimeLeft: 'Seconds left: {count}',
  onlineReconnecting: 'The connection was lost. Reconnecting…',
  onlineLeave: 'Leave',
  onlineGiveUp: 'Leave, and lose this match?',
  onlineStay: 'Keep playing',
  onlineJoin: 'Join again',
  onlineHasLeft: '{name} has left.',
  onlineTimedOut: '{name} was away for too long.',
  onlineYouTimedOut: 'You were away for too long.',
  onlineFouled: 'The server refused the moves of {name}.',
  onlineLeft: 'You have left the room.',
  onlineUnreachable: 'The server does not answer.',
  onlineVersion: 'This page and the server have different versions. Reload the page.',
  onlineRefused: 'The server could not accept what this page sent.',
  onlineBadName: 'A name needs 1 to 20 visible characters.',
  onlineBusy: 'The server is busy. Try again in a minute.',
  onlineRoomFull: 'This room is full.',
  onlineRoomGone: 'This room is gone, because the server restarted or nobody was using it.',
  onlineIdle: 'The room closed, because nobody was playing.',
  onlineReplaced: 'You are now in this room in another tab.',
};

export type OnlineKey = keyof typeof ENGLISH;
export type OnlineMessages = Readonly<Record<OnlineKey, string>>;

/** A newer server may give a reason that is not here. */
export const TROUBLE_TEXTS: Readonly<Partial<Record<string, OnlineKey>>> = {
  version: 'onlineVersion',
  nonsense: 'onlineRefused',
  'bad-name': 'onlineBadName',
  'too-fast': 'onlineRefused',
  'too-many': 'onlineBusy',
  'too-slow': 'onlineReconnecting',
  'server-full': 'onlineBusy',
  'room-full': 'onlineRoomFull',
  'room-gone': 'onlineRoomGone',
  idle: 'onlineIdle',
  replaced: 'onlineReplaced',
  foul: 'onlineRefused',
  left: 'onlineLeft',
  unavailable: 'onlineUnreachable',
  unreachable: 'onlineUnreachable',
} satisfies Record<Trouble, OnlineKey>;
