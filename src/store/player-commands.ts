// Carries out the player's commands, whether they come from a key, a finger or a gamepad.
import { providedCode } from '../browser/loading/registry.js';
import { ACTIONS, type Action } from '../core/engine/actions.js';
import { hasTwoSeats } from './session/play.js';
import type { Command, Request } from './settings/key-bindings.js';
import type { DropPurpose } from './dialogs.js';
import { isMuted } from './effective-settings.js';
import type { Store } from './store.js';

/** A game that has reached none of these is given up without asking. The time is in milliseconds. */
const FIRST_MOMENTS = { time: 10_000, pieces: 15, lines: 5 };

/** The feature `replay` gives the moves their meaning in a replay. */
type ReplayKeys = { steer(store: Store, action: Action): boolean };

export function isAction(command: Command): command is Action {
  return ACTIONS.includes(command as Action);
}

/**
 * Restarting a race or a puzzle in mid-play is routine, so that needs no confirmation. Giving up a match always does.
 */
function isWorthAsking({ session }: Store): boolean {
  const { mode, state } = session.game;
  const { time, pieces, lines } = FIRST_MOMENTS;
  const isYoung = state.time < time && state.scorer.pieces < pieces && state.scorer.lines < lines;
  const isQuickRetry = session.phase === 'playing' && (mode.race || mode.authored);
  return session.allows('save') && (hasTwoSeats(session.play) || (!isQuickRetry && !isYoung));
}

/** Gives up the current game: for a new one, for the menu, or for its result. */
export function dropGame(store: Store, purpose: DropPurpose): void {
  if (purpose === 'restart') store.starter.restart(true);
  else if (purpose === 'stop') store.session.stop();
  else store.session.reset();
}

/** As `dropGame`, but where the player has something to lose, it pauses and asks. */
export function askToDropGame(store: Store, purpose: DropPurpose): void {
  store.session.act(() => {
    if (!isWorthAsking(store)) return dropGame(store, purpose);
    store.session.pause('player');
    store.dialogs.show(purpose);
  });
}

function resume(store: Store): void {
  store.features.retry();
  store.autosave?.catchUp();
  store.session.resume(true);
}

export function request(store: Store, command: Request): boolean {
  const { session } = store;
  const { status, isPaused } = session;
  store.setEnvironment({ hasPlayerActed: true });
  const isUsed = store.kind.request?.(command);
  if (isUsed !== undefined) return isUsed;
  switch (command) {
    case 'start':
      if (isPaused) resume(store);
      else store.starter.start(true);
      return status !== 'playing';
    case 'pause': {
      const applies = isPaused || session.allows('pause');
      if (isPaused) resume(store);
      else session.pause('player');
      return applies;
    }
    case 'restart':
      // A replay that is shown over a result starts again, and the result stays.
      if (session.isReviewing) session.seek(0);
      else askToDropGame(store, 'restart');
      return true;
    case 'mute':
      store.prefer({ muted: !isMuted(store) });
      return true;
    case 'undo':
      session.undo();
      return !!session.game.mode.turnBased;
  }
}

/**
 * Returns whether the game used the press. `source` names the physical button, so that its release can be matched.
 * `age` is how many milliseconds ago it went down.
 */
export function pressCommand(store: Store, command: Command, source: string, age?: number, seat?: number): boolean {
  const { session } = store;
  if (!isAction(command)) return request(store, command);
  if (session.playback) return providedCode<ReplayKeys>('replay')!.steer(store, command);
  const isUsed = session.allows('press');
  if (isUsed && !store.environment.hasPlayerActed) store.setEnvironment({ hasPlayerActed: true });
  // A button that goes down on the ready or the pause screen may yet be held through a countdown.
  store.buttons.down(source, command, age, seat);
  return isUsed;
}
