import { fields, keyword } from '../../../core/formats/values.js';
import type { Store } from '../../../store/store.js';
import { VERSUS_SETTINGS, type Opponent, type VersusSettings } from '../settings.js';

interface Picked {
  readonly opponent: Opponent;
  readonly botLevel: number;
}

const readPicked = fields<Picked>({
  opponent: keyword<Opponent>(['bot', 'player']),
  botLevel: VERSUS_SETTINGS.botLevel.read,
});

/** Whom the next match is against: the page's opponent, unless the player has picked another in the menu. */
export class Picks {
  readonly #store: Store;
  readonly #page: VersusSettings;
  /** The storage key and the name of the record that was last read. */
  #place = '';

  constructor(store: Store, page: VersusSettings) {
    this.#store = store;
    this.#page = page;
  }

  /** The page's own bot has no levels to pick from, so it keeps the pace that the page gave it. */
  get current(): Picked {
    const { values } = this.#page;
    const hasMenu = values.menu && values.opponent !== 'online';
    const { opponent, botLevel } = { ...values, ...(hasMenu && this.#recall()) };
    return { opponent, botLevel: values.bot ? values.botLevel : botLevel };
  }

  choose(picks: Partial<Picked>): void {
    const store = this.#store;
    store.choose(picks);
    const { opponent, botLevel } = store.settings.choice;
    store.autosave?.records?.write(this.#slot, readPicked, { opponent, botLevel });
    // Offering a saved match against this opponent now would replace the menu while the player uses it. It waits for Start.
    store.autosave?.postponeOffer();
  }

  /** A pick holds only while the page sets the same opponent. */
  get #slot(): string {
    const { opponent, botLevel } = this.#page.values;
    return `menu:versus|${opponent}|${botLevel}`;
  }

  /** The stored pick says which saved match is meant, so it is read as soon as anything asks for the opponent. */
  #recall(): Partial<Picked> {
    const { settings, autosave } = this.#store;
    const records = autosave?.records;
    const place = `${records?.name} ${this.#slot}`;
    if (place !== this.#place) settings.choice = { ...settings.choice, ...records?.read(this.#slot, readPicked) };
    this.#place = place;
    return settings.choice;
  }
}
