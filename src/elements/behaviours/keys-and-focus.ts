import { readKeyboardLayout } from '../../input/key-labels.js';
import { Keyboard } from '../../input/keyboard.js';
import { changeTest } from '../../store/changes.js';
import { onceWhen } from '../base/features.js';
import { giveKeysTo } from '../base/focus.js';
import { GamePart } from '../base/game-part.js';
import type { BehaviourFactory } from './behaviour.js';

/** Gives the keys to the game while it has the focus, and pauses it when the focus leaves. */
export const keysAndFocus: BehaviourFactory = (host, store) => (signal) => {
  const { session } = store;
  const keyboard = new Keyboard(store);
  /** Inside a page's own layout, only the game's parts count as the game. The page's fields keep their keys. */
  const isOwn = (target: EventTarget | null): boolean =>
    target === host || (target instanceof GamePart && host.contains(target));

  function onFocusIn({ target }: FocusEvent): void {
    store.update({ hasFocus: isOwn(target) });
  }

  function onFocusOut({ target, relatedTarget }: FocusEvent): void {
    if (!isOwn(target) || isOwn(relatedTarget)) return;
    store.buttons.releaseAll();
    keyboard.releaseAll();
    store.update({ hasFocus: false });
    // A browser may blur an element just before removing it. Then the reason to pause is the removal.
    queueMicrotask(() => {
      if (!signal.aborted && !store.surroundings.hasFocus && !session.driver.playback) session.interrupt('blur');
    });
  }

  /** A browser moves the focus for a tap, but not for a drag or a held button. */
  function onPointerDown({ target }: PointerEvent): void {
    if (isOwn(target) && session.takesButtons) giveKeysTo(host);
  }

  host.addEventListener('pointerdown', onPointerDown, { signal, capture: true });
  host.addEventListener('focusin', onFocusIn, { signal });
  host.addEventListener('focusout', onFocusOut, { signal });
  host.addEventListener('keydown', (event) => isOwn(event.target) && keyboard.down(event), { signal });
  host.addEventListener('keyup', (event) => keyboard.up(event), { signal });
  // The browser's menu swallows the release of any key.
  host.addEventListener('contextmenu', () => keyboard.releaseAll(), { signal });
  signal.addEventListener('abort', () => store.update({ hasFocus: false }));

  // A new screen takes away the buttons of the last. If one of them has the focus, the game must keep it.
  const hasScreenChanged = changeTest(() => [session.status, !session.countdown]);
  const followScreen = (): void => {
    if (!hasScreenChanged()) return;
    if (store.surroundings.hasFocus && !session.driver.playback) giveKeysTo(host);
    store.update({ isSettingsOpen: false });
  };
  store.follow(followScreen, signal);

  const hasChosenKeys = (): boolean => Object.keys({ ...store.page.values.keys, ...store.preferences.keys }).length > 0;
  const labelChosenKeys = onceWhen(hasChosenKeys, () => readKeyboardLayout(store));
  store.follow(labelChosenKeys, signal);
};
