import type { Store } from '../store/store.js';
import { coveringDialog } from '../store/effective-settings.js';
import { stores } from './ancestry.js';
import { CellSizer } from './controllers/cell-sizer.js';
import { DeviceWatcher } from './controllers/device-watcher.js';
import { FeatureAttacher } from './controllers/feature-attacher.js';
import { KeysAndFocus } from './controllers/keys-and-focus.js';
import { ScreenGuard } from './controllers/screen-guard.js';
import { SwipeShield } from './controllers/swipe-shield.js';
import { VisibilityWatcher } from './controllers/visibility-watcher.js';
import { PortableElement } from './portable-element.js';

const CONTROLLERS = [
  DeviceWatcher,
  VisibilityWatcher,
  KeysAndFocus,
  ScreenGuard,
  SwipeShield,
  CellSizer,
  FeatureAttacher,
];

/** An element that ties a store to a page: a game, or the view of a match. */
export abstract class StoreHost extends PortableElement {
  readonly #store: Store;

  constructor(store: Store) {
    super();
    this.#store = store;
    stores.set(this, store);
    for (const Controller of CONTROLLERS) this.addController(new Controller(this, store));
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
      this.#store.setAttached(true);
    });
  }

  override disconnectedCallback(): void {
    // As one change, so that a listener to the pause finds the element wholly removed, and may put it back.
    this.#store.change(() => {
      this.#store.setAttached(false);
      super.disconnectedCallback();
    });
  }
}
