import { provide } from '../loading/registry.js';
import type { Command } from '../../store/settings/key-bindings.js';
import { seatMovedBy } from '../../store/settings/player.js';
import { deferred } from '../../store/changes.js';
import { coveringDialog } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';
import { pressCommand } from '../../store/player-commands.js';
import type { PadPanel } from '../../store/environment.js';
import { connectedPads } from './connected-pads.js';
import { bindingsOf, labelOf, withBinding } from './pad-bindings.js';
import { PadCommands } from './pad-commands.js';
import { PadInputs } from './pad-inputs.js';
import { windowOf } from '../window.js';

interface Tracked {
  readonly inputs: PadInputs;
  readonly commands: PadCommands;
  /** The pads are numbered from 0, in the order of their arrival. With two players, that decides the seat. */
  readonly place: number;
  down: string[];
  /** This pad gave its seat's last command, so the game pauses if it is disconnected. */
  isPlaying: boolean;
}

/** Turns pads into commands. It polls once a frame, but only while the game has the focus and a pad is connected. */
class Gamepads {
  readonly #view: Window;
  readonly #store: Store;
  readonly #signal: AbortSignal;
  readonly #tracked = new Map<string, Tracked>();
  /** The commands that are held, by the name of their source in `Buttons`. */
  #commands = new Map<string, [Command, seat: number]>();
  #frame = 0;
  /** The pad that the settings show: the one used last. */
  #shown = '';
  #awaited: { command: Command; onBound: () => void } | null = null;

  constructor(view: Window, store: Store, signal: AbortSignal) {
    this.#view = view;
    this.#store = store;
    this.#signal = signal;
  }

  /** `now` is in milliseconds. */
  poll(now: number = this.#view.performance.now()): void {
    const isListening = this.#store.environment.hasFocus && !this.#signal.aborted;
    const pads = isListening ? connectedPads(this.#view) : [];
    if (this.#frame) this.#view.cancelAnimationFrame(this.#frame);
    this.#frame = pads.length && this.#view.requestAnimationFrame((time) => this.poll(time));

    if (isListening) this.#pauseIfLost(pads);
    this.#track(pads);
    if (pads.length && !this.#tracked.has(this.#shown)) this.#show(pads[0]);
    const before = this.#commands;
    this.#commands = new Map();
    for (const pad of pads) {
      const tracked = this.#tracked.get(nameOf(pad))!;
      const seat = this.#seatOf(tracked);
      for (const command of this.#read(pad, now)) {
        const source = `pad ${seat} ${command}`;
        this.#commands.set(source, [command, seat]);
        if (before.has(source)) continue;
        this.setAside(seat);
        tracked.isPlaying = true;
      }
    }
    for (const source of before.keys()) if (!this.#commands.has(source)) this.#store.buttons.up(source);
    for (const [source, down] of this.#commands) if (!before.has(source)) this.#press(source, ...down);
  }

  /**
   * Notes that another device now plays this seat. A wireless pad that is put down soon turns itself off, and that must
   * not pause the game.
   */
  setAside(seat: number): void {
    for (const tracked of this.#tracked.values()) if (this.#seatOf(tracked) === seat) tracked.isPlaying = false;
  }

  #seatOf({ place }: Tracked): number {
    return place % this.#store.players.length;
  }

  #pauseIfLost(pads: readonly Gamepad[]): void {
    const { session } = this.#store;
    const names = pads.map(nameOf);
    const isLost = [...this.#tracked].some(([name, { isPlaying }]) => isPlaying && !names.includes(name));
    if (isLost && !session.playback) session.pause('player');
  }

  /** A pad keeps its place when another is unplugged, and a new one takes the first that is free. */
  #track(pads: readonly Gamepad[]): void {
    const tracked = this.#tracked;
    for (const name of tracked.keys()) if (!pads.some((pad) => nameOf(pad) === name)) tracked.delete(name);
    for (const pad of pads.filter((each) => !tracked.has(nameOf(each)))) {
      let place = 0;
      while ([...tracked.values()].some((other) => other.place === place)) place++;
      tracked.set(nameOf(pad), {
        inputs: new PadInputs(pad),
        commands: new PadCommands(),
        place,
        down: [],
        isPlaying: false,
      });
    }
  }

  #read(pad: Gamepad, now: number): Command[] {
    const { player } = this.#store;
    const tracked = this.#tracked.get(nameOf(pad))!;
    const before = tracked.down;
    const down = (tracked.down = tracked.inputs.read(pad));
    const pressed = down.find((input) => !before.includes(input));
    if (pressed) {
      this.#show(pad);
      this.#bind(pad, pressed);
    }
    const bindings = bindingsOf(pad, player.preferences);
    return tracked.commands.read(bindings, down, tracked.inputs.diagonals(down, bindings), now);
  }

  #press(source: string, command: Command, seat: number): void {
    const store = this.#store;
    const { session } = store;
    if (coveringDialog(store)) return;
    // Start also pauses, so one that comes just after the end was not meant to begin the next game.
    if (store.presses.isStale({ source, isPlayInput: true }) && session.phase === 'over' && command === 'start') return;
    const isUnderWay = session.hasBegun && session.allows('pause');
    pressCommand(store, command === 'start' && isUnderWay ? 'pause' : command, source, 0, seat);
  }

  #bind(pad: Gamepad, input: string): void {
    const awaited = this.#awaited;
    this.#awaited = null;
    if (!awaited || coveringDialog(this.#store) !== 'settings') return;
    this.#store.prefer(withBinding(pad, this.#store.player.preferences, awaited.command, input));
    awaited.onBound();
  }

  #show(pad: Gamepad): void {
    if (nameOf(pad) === this.#shown) return;
    this.#shown = nameOf(pad);
    const panel: PadPanel = {
      labelsOf: (command) =>
        bindingsOf(pad, this.#store.player.preferences)[command]?.map((input) => labelOf(pad, input)) ?? [],
      awaitInput: (awaited) => (this.#awaited = awaited),
    };
    this.#store.setEnvironment({ padPanel: panel });
  }
}

function nameOf({ index, id }: Gamepad): string {
  return `${index} ${id}`;
}

function listenForGamepads(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const view = windowOf(host);
  const gamepads = new Gamepads(view, store, signal);
  // The poll is deferred, because a press changes the scene, and must not be polled again while it is being carried
  // out.
  const poll = deferred(() => gamepads.poll());
  view.addEventListener('gamepadconnected', poll, { signal });
  view.addEventListener('gamepaddisconnected', poll, { signal });
  const options = { signal, capture: true };
  host.addEventListener('keydown', ({ code }) => gamepads.setAside(seatMovedBy(store.players, code)), options);
  host.addEventListener('pointerdown', ({ pointerType }) => pointerType === 'mouse' || gamepads.setAside(0), options);
  signal.addEventListener('abort', poll);
  store.onScene(poll, signal);
}

provide('gamepad', { attach: listenForGamepads });
