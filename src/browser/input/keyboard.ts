import { commandsFor, isDefaultKey, type Command } from '../../store/settings/key-bindings.js';
import { coveringDialog } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';
import { isAction, pressCommand } from '../../store/player-commands.js';
import { ageOf } from './event-age.js';
import { learnKeyLabel } from './key-labels.js';

/** For each kind of control, the keys that it needs for itself while it has the focus. */
const CONTROL_KEYS: Readonly<Partial<Record<string, RegExp>>> = {
  button: /^(Enter| )$/,
  input: /^(Arrow|Page|Home|End)/,
  select: /./,
};

/** Turns key events into commands. The game's keys never reach the page's shortcuts, on any screen. */
export class Keyboard {
  readonly #store: Store;
  /**
   * The keys that are down, each with whether the game used it. If it did, the repeats and the release are kept from
   * the page too.
   */
  readonly #down = new Map<string, boolean>();
  #takeBackShift: (() => void) | null = null;

  constructor(store: Store) {
    this.#store = store;
  }

  down(event: KeyboardEvent): void {
    const { key, code } = event;
    // While Meta is down, macOS reports no other key going up.
    if (key === 'Meta') this.releaseAll();
    if (code === 'Tab') return this.#leaveByTab(event.shiftKey);
    const bySeat = this.#store.players.map(({ keys }) => commandsFor(keys, code, key));
    const seat = Math.max(
      0,
      bySeat.findIndex((own) => own.some(isAction)),
    );
    const commands = bySeat[seat];
    if (this.#isShortcut(event, commands)) return;

    // Some browsers do not mark a held key's repeats.
    const isRepeat = event.repeat || this.#down.has(code);
    const isUsed = isRepeat ? this.#down.get(code) : this.#press(event, commands, seat);
    // Escape is left to the page when the game has no use for it, so that it can close a dialog.
    const isKept = isUsed || (key !== 'Escape' && commands.length > 0 && !this.#isTaken(event));
    this.#down.set(code, isKept);
    if (isKept) keepFromPage(event);
    else this.shield(event);
  }

  up(event: KeyboardEvent): void {
    if (event.key === 'Shift') this.#takeBackShift = null;
    this.#store.buttons.up(event.code, ageOf(event));
    // Releasing Alt would otherwise open the browser's menu.
    if (this.#down.get(event.code)) keepFromPage(event);
    else this.shield(event);
    this.#down.delete(event.code);
  }

  /**
   * Stops a key that was pressed in one of the game's controls. The page would see it come from the tag, not from a
   * field, and so take it for one of its shortcuts.
   */
  shield(event: KeyboardEvent): void {
    const isForPage = /^(Escape|Tab)$/.test(event.key) || event.ctrlKey || event.altKey || event.metaKey;
    if (!isForPage && this.#down.has(event.code) && this.#isTaken(event)) event.stopPropagation();
  }

  releaseAll(): void {
    for (const code of this.#down.keys()) this.#store.buttons.up(code);
    this.#down.clear();
    this.#takeBackShift = null;
  }

  /**
   * Whether this press is a shortcut of the browser's. Ctrl or Alt may be bound to a move, and then the keys that are
   * pressed with it during play are moves too.
   */
  #isShortcut({ key, ctrlKey, altKey, metaKey }: KeyboardEvent, commands: readonly Command[]): boolean {
    const isMove = this.#store.session.allows('press') && commands.some(isAction);
    const isPlayed = (modifier: string): boolean =>
      key === modifier || (isMove && (this.#down.get(`${modifier}Left`) || !!this.#down.get(`${modifier}Right`)));
    return metaKey || (ctrlKey && !isPlayed('Control')) || (altKey && !isPlayed('Alt'));
  }

  #press(event: KeyboardEvent, commands: readonly Command[], seat: number): boolean {
    const { key, code } = event;
    const store = this.#store;
    const { session, dialogs } = store;
    const isStale = store.presses.isStale({ source: code, isPlayInput: commands.some(isAction) });
    if (isStale && commands.includes('start') && (session.phase === 'over' || dialogs.open)) return true;
    if (key === 'Escape' && dialogs.open) {
      dialogs.show(null);
      return true;
    }
    if (key === 'Escape' && session.isReviewing) {
      session.stop();
      return true;
    }
    if (this.#isTaken(event)) return false;
    // A key that is bound to both a move and start never leaves the result screen, since it was probably meant as a
    // move.
    if (session.phase === 'over' && commands.includes('start') && commands.some(isAction)) return true;

    this.#takeBackShift = key === 'Shift' && session.allows('move') ? session.game.checkpoint() : null;
    if (commands.some((command) => !isDefaultKey(command, code))) learnKeyLabel(store, event);
    // Escape only pauses, so that a second one reaches the page and can close a dialog.
    if (key === 'Escape' && session.isPaused && commands.includes('pause')) return false;
    return commands.some((command) => pressCommand(store, command, code, ageOf(event), seat));
  }

  /** Whether a dialog or a focused control has this key. */
  #isTaken(event: KeyboardEvent): boolean {
    if (coveringDialog(this.#store)) return true;
    const { localName } = event.composedPath()[0] as Element;
    // As in a video player, Space plays and pauses a replay wherever the focus is.
    if (event.key === ' ' && localName !== 'button' && this.#store.session.playback) return false;
    return !!CONTROL_KEYS[localName]?.test(event.key);
  }

  /**
   * Shift holds the piece at once, since waiting would feel slow. If it turns out to begin Shift+Tab, the hold is taken
   * back.
   */
  #leaveByTab(isShifted: boolean): void {
    if (isShifted && this.#takeBackShift) this.#store.session.act(this.#takeBackShift);
    this.#takeBackShift = null;
  }
}

function keepFromPage(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
