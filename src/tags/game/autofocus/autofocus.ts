// The browser handles `autofocus` long before the game has loaded and can take the focus, so this does the job again.
import { provide } from '../../../browser/loading/registry.js';
import { windowOf } from '../../../browser/window.js';
import type { Store } from '../../../store/store.js';
import { ancestryOf } from '../../../ui/ancestry.js';

/** A game that is moved within the page does not take the focus again. */
const handled = new WeakSet<HTMLElement>();

/** A dialog gives the focus to its first control as it opens. That is not the visitor's choice until they have typed there. */
function isFocusChosen({ activeElement, body }: Document, game: Element, dialog?: Element): boolean {
  if (!activeElement || activeElement === body || activeElement === game) return false;
  const isInDialog = dialog && [...ancestryOf(dialog), ...dialog.querySelectorAll('*')].includes(activeElement);
  return !isInDialog || (activeElement.matches(':read-write') && !!(activeElement as HTMLInputElement).value);
}

function autofocus({ page }: Store, signal: AbortSignal, game: HTMLElement): void {
  const dialog = ancestryOf(game).find((element) => element.matches('dialog, [role=dialog], [aria-modal]'));
  if (dialog) {
    const observer = new MutationObserver(() => dialog.hasAttribute('open') && page.values.autofocus && game.focus());
    observer.observe(dialog, { attributeFilter: ['open'] });
    signal.addEventListener('abort', () => observer.disconnect());
  }
  if (handled.has(game)) return;
  handled.add(game);

  const { ownerDocument } = game;
  const view = windowOf(game);
  // As for any field, a frame from another origin may not take the focus from the page around it.
  const isForeign = view !== view.top && !view.frameElement && !ownerDocument.hasFocus();
  queueMicrotask(() => {
    if (!isFocusChosen(ownerDocument, game, dialog) && !isForeign) game.focus({ preventScroll: view.scrollY > 0 });
  });
}

provide('autofocus', { attach: autofocus });
