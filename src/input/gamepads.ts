import type { GameStore } from '../store/game-store.js';
import type { Command } from '../store/key-bindings.js';
import { pressCommand } from '../store/player-commands.js';
import { connectedPads } from './connected-pads.js';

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

/** Polls once a frame, but only while the game has the focus and a pad is connected. */
export function listenForGamepads(view: Window, store: GameStore, signal: AbortSignal): void {
  let down = new Set<Command>();
  let frame = 0;

  function poll(): void {
    const pads = store.surroundings.hasFocus && !signal.aborted ? connectedPads(view) : [];
    const before = down;
    down = new Set(store.surroundings.isSettingsOpen ? [] : pads.flatMap(commandsDown));
    if (frame) view.cancelAnimationFrame(frame);
    frame = pads.length && view.requestAnimationFrame(poll);
    for (const command of before) if (!down.has(command)) store.buttons.up(`pad ${command}`);
    for (const command of down) {
      const pauses = command === 'start' && store.session.status === 'playing';
      if (!before.has(command)) pressCommand(store, pauses ? 'pause' : command, `pad ${command}`);
    }
  }

  view.addEventListener('gamepadconnected', poll, { signal });
  view.addEventListener('gamepaddisconnected', poll, { signal });
  signal.addEventListener('abort', poll);
  store.follow(poll, signal);
}
