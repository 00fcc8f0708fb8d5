import { windowOf } from '../../browser/window.js';
import { isOff } from '../../store/settings/setting-table.js';
import { GameController } from '../../ui/controllers/game-controller.js';

/** The browser has honoured `autofocus` long before the game can take the focus, so this does it again, once. */
export class Autofocus extends GameController {
  #isDone = false;

  get #isWanted(): boolean {
    return this.host.autofocus && !isOff(this.host.getAttribute('autofocus'));
  }

  protected connect(signal: AbortSignal): void {
    this.#focusWithDialog(signal);
    if (this.#isDone) return;
    this.#isDone = true;
    // A framework may set the attribute just after it has added the element.
    queueMicrotask(() => this.#isWanted && this.#focus());
  }

  /** In a dialog, the attribute applies each time that it opens. */
  #focusWithDialog(signal: AbortSignal): void {
    const dialog = this.host.closest('dialog');
    if (!dialog) return;
    const observer = new MutationObserver(() => dialog.open && this.#isWanted && this.host.focus());
    observer.observe(dialog, { attributeFilter: ['open'] });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  #focus(): void {
    const { ownerDocument } = this.host;
    const view = windowOf(this.host);
    const isTaken = (ownerDocument.activeElement ?? ownerDocument.body) !== ownerDocument.body;
    // As for any field, a frame from another origin may not take the focus from the page around it.
    const isForeign = view !== view.top && !view.frameElement && !ownerDocument.hasFocus();
    if (!isTaken && !isForeign) this.host.focus({ preventScroll: view.scrollY > 0 });
  }
}
