import { Keyboard } from '../../browser/input/keyboard.js';
import { changeTest } from '../../store/changes.js';
import { coveringDialog } from '../../store/effective-settings.js';
import type { Store } from '../../store/store.js';
import { showToFocusTraps } from '../focus-traps.js';
import { giveKeysTo, isOwn } from '../focus.js';
import { isScreenContent } from '../screens/screen-slots.js';

/** A new screen removes the buttons of the last one. If one of them has the focus, the game itself takes it. */
function keepFocusAcrossScreens(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const { session, dialogs } = store;
  const hasScreenChanged = changeTest(() => [session.phase, dialogs.open]);
  store.onScene(() => {
    const { hasFocus } = store.environment;
    const keepsItsButtons = (session.playback && hasFocus) || coveringDialog(store);
    if (!hasScreenChanged() || keepsItsButtons) return;
    const pagesContent = [...host.querySelectorAll('[slot]')].filter(isScreenContent);
    if (hasFocus || pagesContent.some((element) => element.matches(':focus-within'))) giveKeysTo(host);
  }, signal);
}

/** Sends the keys to the game while it has the focus, and pauses it when the focus leaves. */
export function handleKeysAndFocus(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const { session } = store;
  const keyboard = new Keyboard(store);

  /** A browser moves the focus for a tap, but not for a drag or a held button. */
  function takeFocus({ target }: PointerEvent): void {
    if (isOwn(host, target) && session.allows('press')) giveKeysTo(host);
  }

  function onFocusOut({ target, relatedTarget }: FocusEvent): void {
    if (!isOwn(host, target) || isOwn(host, relatedTarget)) return;
    store.buttons.releaseAll();
    keyboard.releaseAll();
    store.setEnvironment({ hasFocus: false });
    // A browser may blur an element just before removing it. The pause must then report the removal as its reason.
    queueMicrotask(() => {
      if (!signal.aborted && !store.environment.hasFocus && !session.playback) session.interrupt('blur');
    });
  }

  showToFocusTraps(host, signal);
  host.addEventListener('pointerdown', takeFocus, { signal, capture: true });
  host.addEventListener('focusin', ({ target }) => store.setEnvironment({ hasFocus: isOwn(host, target) }), { signal });
  host.addEventListener('focusout', onFocusOut, { signal });
  host.addEventListener('keydown', (event) => isOwn(host, event.target) && keyboard.down(event), { signal });
  host.addEventListener('keypress', (event) => keyboard.shield(event), { signal });
  host.addEventListener('keyup', (event) => keyboard.up(event), { signal });
  // The browser's menu swallows the release of any key.
  host.addEventListener('contextmenu', () => keyboard.releaseAll(), { signal });
  signal.addEventListener('abort', () => {
    keyboard.releaseAll();
    store.setEnvironment({ hasFocus: false, hasAllKeys: false });
  });

  // A player who comes back may have played on in another tab.
  const hasFocusChanged = changeTest(() => [store.environment.hasFocus]);
  store.onScene(() => hasFocusChanged() && store.environment.hasFocus && store.autosave?.catchUp(), signal);
  keepFocusAcrossScreens(store, signal, host);
}
