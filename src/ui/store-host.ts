import type { Store } from '../store/store.js';
import { coveringDialog } from '../store/effective-settings.js';
import { stores } from './ancestry.js';
import { CellSizer } from './controllers/cell-sizer.js';
import { watchDevice } from './controllers/device-watcher.js';
import { attachFeatures, type Attach } from './controllers/feature-attacher.js';
import { handleKeysAndFocus } from './controllers/keys-and-focus.js';
import { guardScreens } from './controllers/screen-guard.js';
import { shieldSwipes } from './controllers/swipe-shield.js';
import { watchVisibility } from './controllers/visibility-watcher.js';
import { PortableElement } from './portable-element.js';

/** Each of these runs whenever the element is put on a page, which may be an iframe's. */
const ATTACHMENTS: readonly Attach[] = [
  watchDevice,
  watchVisibility,
  handleKeysAndFocus,
  guardScreens,
  shieldSwipes,
  attachFeatures,
];

/** An element that ties a store to a page: a game, or the view of a match. */
export abstract class StoreHost extends PortableElement {
  readonly #store: Store;

  constructor(store: Store) {
    super();
    this.#store = store;
    stores.set(this, store);
    this.addController(new CellSizer(this, store));
    store.onScene(() => this.requestUpdate());
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    const dialog = coveringDialog(this.#store);
    this.shadowRoot?.querySelector<HTMLElement>(dialog ? `tetris-${dialog}` : '.frame')?.focus(options);
  }

  protected override rescueFocus(): void {
    this.focus({ preventScroll: true });
  }

  override connectedCallback(): void {
    this.#store.change(() => {
      super.connectedCallback();
      for (const attach of ATTACHMENTS) attach(this.#store, this.signal, this);
      this.#store.setAttached(true);
    });
  }

  override disconnectedCallback(): void {
    // This is one change, so that a listener to the pause finds the element wholly removed, and may put it back.
    this.#store.change(() => {
      this.#store.setAttached(false);
      super.disconnectedCallback();
    });
  }
}
