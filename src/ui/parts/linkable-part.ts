import { html, nothing, type TemplateResult } from 'lit';
import { readText } from '../../core/formats/values.js';
import { PageSettings, setting } from '../../store/settings/setting-table.js';
import { themeOf } from '../../store/effective-settings.js';
import { stores } from '../ancestry.js';
import { defineAttributes } from '../attributes.js';
import { GamePart } from './game-part.js';

const SETTINGS = { for: setting<string | null>(readText, null) };

/** For each part on a page that has a `for`, the function that looks for its game again. */
const searches = new Set<() => void>();

/** Call it when a game comes, goes or gets another `id`, since a part may stand before its game, or outlast it. */
export function relinkParts(): void {
  for (const search of searches) search();
}

/** A part that can also stand outside its game, and name it by `for`. */
export abstract class LinkablePart extends GamePart {
  readonly #search = (): void => {
    this.restorePrototype();
    this.relink();
  };

  /**
   * The `id` of a game in the same document or shadow root. With it, the part works anywhere there.
   * @attr for
   */
  declare for: string | null;

  readonly #page = new PageSettings(SETTINGS);

  static {
    defineAttributes(this, SETTINGS, {
      get: (part) => part.#page.values.for,
      set(part, name, value) {
        part.#page.set(name, value);
        if (part.hasUpdated || part.isConnected) part.relink();
      },
    });
  }

  protected abstract renderPart(): TemplateResult | typeof nothing;

  protected override relink(): void {
    if (this.for && !this.signal.aborted) searches.add(this.#search);
    else searches.delete(this.#search);
    super.relink();
  }

  protected override findGame(): Element | undefined {
    if (!this.for) return super.findGame();
    const game = (this.getRootNode() as Partial<Document>).getElementById?.(this.for.replace(/^#/, ''));
    return game && stores.has(game) ? game : undefined;
  }

  /** It also renders when it has lost its game, to show nothing. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** Outside the game it inherits no theme, so it brings its own. */
  protected override render(): TemplateResult | typeof nothing {
    if (!this.hasGame) return nothing;
    if (this.gameElement.contains(this) || !this.for) return this.renderPart();
    const direction = this.store.environment.isRightToLeft ? 'rtl' : '';
    return html`<div class="linked themed ${themeOf(this.store)} ${direction}" lang=${this.store.environment.locale}>
      ${this.renderPart()}
    </div>`;
  }
}
