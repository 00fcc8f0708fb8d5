import type { Command } from '../settings/key-bindings.js';
import { isSettingsOpen } from '../store/effective-settings.js';
import type { GameStore } from '../store/game-store.js';
import { pressCommand } from '../store/player-commands.js';
import { connectedPads } from './connected-pads.js';
import { windowOf } from './window.js';

const STICK_THRESHOLD = 0.5;

/** Each command's buttons, by their index in the standard mapping. */
const BUTTONS: readonly [Command, ...number[]][] = [
  ['rotate-cw', 0, 3],
  ['rotate-ccw', 1],
  ['rotate-180', 2],
  ['hold', 4, 5, 6, 7],
  ['undo', 8],
  ['start', 9],
  ['hard-drop', 12],
  ['soft-drop', 13],
  ['left', 14],
  ['right', 15],
];

/** The stick never hard drops: it is too easy to brush upwards. */
function commandsDown({ buttons, axes: [x, y] }: Gamepad): Command[] {
  const pressed = BUTTONS.filter(([, ...indices]) => indices.some((index) => buttons[index]?.pressed));
  const commands = pressed.map(([command]) => command);
  if (Math.abs(x) > STICK_THRESHOLD) commands.push(x < 0 ? 'left' : 'right');
  if (y > STICK_THRESHOLD) commands.push('soft-drop');
  return commands;
}

function press(store: GameStore, command: Command): void {
  const { session, presses } = store;
  const source = `pad ${command}`;
  // Start also pauses, so one that comes just after the end was not meant to begin the next game.
  if (presses.isStale({ source, isPlayInput: true }) && session.phase === 'over' && command === 'start') return;
  pressCommand(store, command === 'start' && session.status === 'playing' ? 'pause' : command, source);
}

/** Polls once a frame, but only while the game has the focus and a pad is connected. */
export function listenForGamepads(host: HTMLElement, store: GameStore, signal: AbortSignal): void {
  const view = windowOf(host);
  let down = new Set<Command>();
  let frame = 0;

  function poll(): void {
    const pads = store.surroundings.hasFocus && !signal.aborted ? connectedPads(view) : [];
    const before = down;
    down = new Set(isSettingsOpen(store) ? [] : pads.flatMap(commandsDown));
    if (frame) view.cancelAnimationFrame(frame);
    frame = pads.length && view.requestAnimationFrame(poll);
    for (const command of before) if (!down.has(command)) store.buttons.up(`pad ${command}`);
    for (const command of down) if (!before.has(command)) press(store, command);
  }

  view.addEventListener('gamepadconnected', poll, { signal });
  view.addEventListener('gamepaddisconnected', poll, { signal });
  signal.addEventListener('abort', poll);
  store.onScene(poll, signal);
}
