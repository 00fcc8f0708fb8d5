// What a key, a finger or a pad does, whichever it is. Each function gives whether the game used the press.
import { ACTIONS, type Action } from '../core/engine/actions.js';
import type { Command, Request } from './settings/key-bindings.js';
import { isMuted } from './effective-settings.js';
import type { Store } from './store.js';

/** In milliseconds. */
const SEEK_STEP = 5000;
/** A game with fewer milliseconds and fewer pieces than these has only just begun, and is dropped without asking. */
const FIRST_MOMENTS = { time: 10_000, pieces: 15 };

export function isAction(command: Command): command is Action {
  return ACTIONS.includes(command as Action);
}

/** Races and puzzles are short, and starting them over at once is part of playing them. A match is always asked about. */
function isWorthAsking({ session }: Store): boolean {
  const { mode, state } = session.game;
  const isYoung = state.time < FIRST_MOMENTS.time && state.scorer.pieces < FIRST_MOMENTS.pieces;
  return session.allows('save') && (session.play.games.length > 1 || (!mode.race && !mode.authored && !isYoung));
}

/** Gives up the current game, for a new one or for the menu. */
export function dropGame(store: Store, purpose: 'restart' | 'menu'): void {
  if (purpose === 'restart') store.starter.restart(true);
  else store.session.reset();
}

/** As `dropGame`, but where the player has something to lose, it pauses and asks. */
export function askToDropGame(store: Store, purpose: 'restart' | 'menu'): void {
  store.session.act(() => {
    if (!isWorthAsking(store)) return dropGame(store, purpose);
    store.session.pause('player');
    store.dialogs.show(purpose);
  });
}

function resume(store: Store): void {
  store.features.retry();
  store.session.resume();
}

export function request(store: Store, command: Request): boolean {
  const { session } = store;
  const { status } = session;
  store.setEnvironment({ hasPlayerActed: true });
  switch (command) {
    case 'start':
      if (status === 'paused') resume(store);
      else store.starter.start(true);
      return status !== 'playing';
    case 'pause': {
      const applies = session.allows('pause') || session.allows('resume');
      if (status === 'paused') resume(store);
      else session.pause('player');
      return applies;
    }
    case 'restart':
      askToDropGame(store, 'restart');
      return true;
    case 'mute':
      store.prefer({ muted: !isMuted(store) });
      return true;
    case 'undo':
      session.undo();
      return !!session.game.mode.turnBased;
  }
}

/** `source` names the physical button, for its release. `age` is how many milliseconds ago it went down. */
export function pressCommand(store: Store, command: Command, source: string, age?: number, seat?: number): boolean {
  const { session } = store;
  if (!isAction(command)) return request(store, command);
  if (session.playback) return steerPlayback(store, command, session.playback.position);
  if (!session.allows('press')) return false;
  if (!store.environment.hasPlayerActed) store.setEnvironment({ hasPlayerActed: true });
  store.buttons.down(source, command, age, seat);
  return true;
}

function steerPlayback(store: Store, action: Action, position: number): boolean {
  if (action === 'hard-drop') return request(store, store.session.allows('pause') ? 'pause' : 'start');
  if (action !== 'left' && action !== 'right') return false;
  store.session.seek(position + (action === 'left' ? -SEEK_STEP : SEEK_STEP));
  return true;
}
