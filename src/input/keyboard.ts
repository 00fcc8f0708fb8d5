import type { GameStore } from '../store/game-store.js';
import { commandsFor, isDefaultKey, type Command } from '../store/key-bindings.js';
import { pressCommand } from '../store/player-commands.js';
import { ageOf } from './event-age.js';
import { learnKeyLabel } from './key-labels.js';

/** Whether the focused control needs this key for itself. */
function belongsToControl(event: KeyboardEvent): boolean {
  const { localName } = event.composedPath()[0] as Element;
  if (localName === 'button') return event.key === 'Enter' || event.key === ' ';
  return localName === 'select' || localName === 'input';
}

/** Turns key events into commands. A key that the game uses goes no further. */
export class Keyboard {
  readonly #store: GameStore;
  /** Keys whose press the game used, so that their repeats and their release are kept from the page too. */
  readonly #used = new Set<string>();
  #takeBackShift: (() => void) | null = null;

  constructor(store: GameStore) {
    this.#store = store;
  }

  down(event: KeyboardEvent): void {
    const { key, code } = event;
    // While Meta is down, macOS reports no other key going up.
    if (key === 'Meta') this.releaseAll();
    if (event.ctrlKey || event.altKey || event.metaKey || belongsToControl(event)) return;
    if (code === 'Tab') return this.#leaveByTab(event.shiftKey);

    const commands = commandsFor(this.#store.keys, code, key);
    const isUsed = event.repeat ? this.#swallowsRepeat(code, commands) : this.#press(event, commands);
    if (!isUsed) return;
    this.#used.add(code);
    event.preventDefault();
    event.stopPropagation();
  }

  up(event: KeyboardEvent): void {
    if (event.key === 'Shift') this.#takeBackShift = null;
    this.#store.buttons.up(event.code, ageOf(event));
    if (this.#used.delete(event.code)) event.stopPropagation();
  }

  releaseAll(): void {
    for (const code of this.#used) this.#store.buttons.up(code);
    this.#used.clear();
    this.#takeBackShift = null;
  }

  #swallowsRepeat(code: string, commands: readonly Command[]): boolean {
    return this.#used.has(code) || (commands.length > 0 && this.#store.session.isLive);
  }

  #press(event: KeyboardEvent, commands: readonly Command[]): boolean {
    const { key, code } = event;
    const { session } = this.#store;
    this.#used.delete(code);
    this.#takeBackShift = key === 'Shift' && session.isLive ? session.game.checkpoint() : null;
    if (commands.some((command) => !isDefaultKey(command, code))) learnKeyLabel(this.#store, event);
    // Escape only pauses, so that a second one reaches the page and can close a dialog.
    if (key === 'Escape' && session.status === 'paused' && commands.includes('pause')) return false;
    if (commands.some((command) => pressCommand(this.#store, command, code, ageOf(event)))) return true;
    // The player is probably still hammering it, and the page should not jump away from the result.
    return session.status === 'over' && commands.includes('hard-drop');
  }

  /** Shift holds at once, for the player's sake. If it turns out to begin Shift+Tab, that hold is taken back. */
  #leaveByTab(isShifted: boolean): void {
    if (isShifted) this.#takeBackShift?.();
    this.#takeBackShift = null;
    this.#store.session.sync();
  }
}
