// What a key, a finger or a pad does, whichever it is. Each function gives whether the game used the press.
import { ACTIONS, type Action } from '../engine/actions.js';
import { isMuted } from './effective-settings.js';
import type { GameStore } from './game-store.js';
import type { Command, Request } from './key-bindings.js';

/** In milliseconds. */
const SEEK_STEP = 5000;

export function isAction(command: Command): command is Action {
  return ACTIONS.includes(command as Action);
}

export function request(store: GameStore, command: Request): boolean {
  const { session } = store;
  const { status } = session;
  store.update({ hasPlayerActed: true });
  switch (command) {
    case 'start':
      if (status === 'paused') session.resume();
      else session.start(true);
      return status !== 'playing';
    case 'pause': {
      const applies = session.isRunning || status === 'paused';
      if (status === 'paused') session.resume();
      else session.pause('player');
      return applies;
    }
    case 'restart':
      session.restart(true);
      return true;
    case 'mute':
      store.setPreferences({ ...store.preferences, muted: !isMuted(store) });
      return true;
    case 'undo':
      session.undo();
      return !!session.game.mode.turnBased;
  }
}

/** `source` names the physical button, for its release. `age` is how many milliseconds ago it went down. */
export function pressCommand(store: GameStore, command: Command, source: string, age?: number): boolean {
  const { session } = store;
  if (!isAction(command)) return request(store, command);
  if (session.driver.playback) return steerPlayback(store, command, session.driver.playback.position);
  if (!session.takesButtons) return false;
  store.update({ hasPlayerActed: true });
  store.buttons.down(source, command, age);
  return true;
}

function steerPlayback(store: GameStore, action: Action, position: number): boolean {
  if (action === 'hard-drop') return request(store, store.session.status === 'playing' ? 'pause' : 'start');
  if (action !== 'left' && action !== 'right') return false;
  store.session.seek(position + (action === 'left' ? -SEEK_STEP : SEEK_STEP));
  return true;
}
