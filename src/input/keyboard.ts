import { commandsFor, isDefaultKey, type Command } from '../settings/key-bindings.js';
import { isSettingsOpen } from '../store/effective-settings.js';
import type { GameStore } from '../store/game-store.js';
import { isAction, pressCommand } from '../store/player-commands.js';
import { ageOf } from './event-age.js';
import { learnKeyLabel } from './key-labels.js';

/** For each kind of control, the keys that it needs for itself while it has the focus. */
const CONTROL_KEYS: Readonly<Partial<Record<string, RegExp>>> = {
  button: /^(Enter| )$/,
  input: /^(Arrow|Page|Home|End)/,
  select: /./,
};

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
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (code === 'Tab') return this.#leaveByTab(event.shiftKey);

    const commands = commandsFor(this.#store.settings.keys, code, key);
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
    return this.#used.has(code) || (commands.length > 0 && this.#store.session.allows('move'));
  }

  #press(event: KeyboardEvent, commands: readonly Command[]): boolean {
    const { key, code } = event;
    const store = this.#store;
    const { session, dialogs } = store;
    this.#used.delete(code);
    const isStale = store.presses.isStale({ source: code, isPlayInput: commands.some(isAction) });
    if (isStale && commands.includes('start') && (session.phase === 'over' || dialogs.open)) return true;
    if (key === 'Escape' && dialogs.open) {
      dialogs.show(null);
      return true;
    }
    if (isSettingsOpen(store) || this.#belongsToControl(event)) return false;

    this.#takeBackShift = key === 'Shift' && session.allows('move') ? session.game.checkpoint() : null;
    if (commands.some((command) => !isDefaultKey(command, code))) learnKeyLabel(store, event);
    // Escape only pauses, so that a second one reaches the page and can close a dialog.
    if (key === 'Escape' && session.allows('resume') && commands.includes('pause')) return false;
    if (commands.some((command) => pressCommand(store, command, code, ageOf(event)))) return true;
    // The player is probably still hammering it, and the page should not jump away from the result.
    return session.status === 'over' && commands.includes('hard-drop');
  }

  #belongsToControl(event: KeyboardEvent): boolean {
    const { localName } = event.composedPath()[0] as Element;
    // As in a video player, Space plays and pauses a replay wherever the focus is.
    if (event.key === ' ' && localName !== 'button' && this.#store.session.playback) return false;
    return !!CONTROL_KEYS[localName]?.test(event.key);
  }

  /** Shift holds at once, for the player's sake. If it turns out to begin Shift+Tab, that hold is taken back. */
  #leaveByTab(isShifted: boolean): void {
    if (isShifted && this.#takeBackShift) this.#store.session.act(this.#takeBackShift);
    this.#takeBackShift = null;
  }
}
