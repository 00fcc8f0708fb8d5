// A player who sees the page's form on a screen may start to type without clicking it. R must not restart the game then.
import { provide } from '../../../browser/loading/registry.js';
import { seatMovedBy } from '../../../store/settings/player.js';
import type { Store } from '../../../store/store.js';
import { isOwn } from '../../../ui/focus.js';
import '../../../ui/screens/tetris-scroll-cue.js';

/** A form from another site is a frame. */
const FIELDS = ':read-write, input, select, iframe';

function withDescendants(element: Element): Element[] {
  return [element, ...[...(element.shadowRoot?.children ?? []), ...element.children].flatMap(withDescendants)];
}

/** On the ready and result screens, if they have fields, a character goes to the first text field and is no command. */
function forwardTyping(store: Store, signal: AbortSignal, game: HTMLElement): void {
  const { session, dialogs, presses } = store;

  function onKeyDown(event: KeyboardEvent): void {
    const { key, code, target } = event;
    const isCharacter = /^(\S|Dead|Process)$/.test(key) && !event.ctrlKey && !event.metaKey;
    if (!isCharacter || !isOwn(game, target) || dialogs.open || session.phase === 'paused') return;
    // In the menu's lists, a letter picks an entry.
    if ((event.composedPath()[0] as Element).localName === 'select') return;
    const content = [...game.children].filter(({ slot }) => slot === session.phase).flatMap(withDescendants);
    const fields = content.filter((element) => element.matches(FIELDS)) as HTMLElement[];
    if (fields.length === 0) return;

    event.stopPropagation();
    // A move that comes just after the end is not the start of a name.
    const isStale =
      event.repeat || presses.isStale({ source: code, isPlayInput: seatMovedBy(store.players, code) >= 0 });
    if (!isStale) fields.find((field) => field.matches(':read-write'))?.focus();
  }

  game.addEventListener('keydown', onKeyDown, { signal, capture: true });
}

provide('typing', { attach: forwardTyping });
