import { Keyboard } from '../../browser/input/keyboard.js';
import { changeTest } from '../../store/changes.js';
import { coveringDialog } from '../../store/effective-settings.js';
import { showToFocusTraps } from '../focus-traps.js';
import { giveKeysTo, isOwn } from '../focus.js';
import { isScreenContent } from '../screens/screen-slots.js';
import { GameController } from './game-controller.js';

/** Gives the keys to the game while it has the focus, and pauses it when the focus leaves. */
export class KeysAndFocus extends GameController {
  readonly #keyboard = new Keyboard(this.store);

  protected connect(signal: AbortSignal): void {
    const { host, store } = this;
    const keyboard = this.#keyboard;
    showToFocusTraps(host, signal);
    host.addEventListener('pointerdown', (event) => this.#takeFocus(event), { signal, capture: true });
    host.addEventListener('focusin', ({ target }) => store.setEnvironment({ hasFocus: isOwn(host, target) }), { signal });
    host.addEventListener('focusout', (event) => this.#onFocusOut(event, signal), { signal });
    host.addEventListener('keydown', (event) => isOwn(this.host, event.target) && keyboard.down(event), { signal });
    host.addEventListener('keypress', (event) => keyboard.shield(event), { signal });
    host.addEventListener('keyup', (event) => keyboard.up(event), { signal });
    // The browser's menu swallows the release of any key.
    host.addEventListener('contextmenu', () => keyboard.releaseAll(), { signal });
    signal.addEventListener('abort', () => {
      keyboard.releaseAll();
      store.setEnvironment({ hasFocus: false, hasAllKeys: false });
    });

    // A new screen takes away the buttons of the last. If one of them has the focus, the game must keep it.
    const hasScreenChanged = changeTest(() => [store.session.phase, store.dialogs.open]);
    const hasFocusChanged = changeTest(() => [store.environment.hasFocus]);
    store.onScene(() => {
      if (hasFocusChanged() && store.environment.hasFocus) store.autosave?.catchUp();
      const keepsItsButtons = (store.session.playback && store.environment.hasFocus) || coveringDialog(store);
      if (hasScreenChanged() && this.#isFocusOnScreen && !keepsItsButtons) giveKeysTo(host);
    }, signal);
  }

  /** On one of the game's controls, or in the page's own content for a screen. */
  get #isFocusOnScreen(): boolean {
    const content = [...this.host.querySelectorAll('[slot]')].filter(isScreenContent);
    return this.store.environment.hasFocus || content.some((element) => element.matches(':focus-within'));
  }

  /** A browser moves the focus for a tap, but not for a drag or a held button. */
  #takeFocus({ target }: PointerEvent): void {
    if (isOwn(this.host, target) && this.store.session.allows('press')) giveKeysTo(this.host);
  }

  #onFocusOut({ target, relatedTarget }: FocusEvent, signal: AbortSignal): void {
    const { store } = this;
    if (!isOwn(this.host, target) || isOwn(this.host, relatedTarget)) return;
    store.buttons.releaseAll();
    this.#keyboard.releaseAll();
    store.setEnvironment({ hasFocus: false });
    // A browser may blur an element just before removing it. Then the reason to pause is the removal.
    queueMicrotask(() => {
      if (!signal.aborted && !store.environment.hasFocus && !store.session.playback) store.session.interrupt('blur');
    });
  }
}
