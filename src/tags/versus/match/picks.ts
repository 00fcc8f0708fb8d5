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
  #lastRead = '';

  constructor(store: Store, page: VersusSettings) {
    this.#store = store;
    this.#page = page;
  }

  /** The page's own bot has no levels to pick from, so it keeps the pace that the page gave it. */
  get current(): Picked {
    const { values } = this.#page;
    const hasMenu = values.menu && values.opponent !== 'online';
    const { opponent, botLevel } = { ...values, ...(hasMenu && this.#readChoice()) };
    return { opponent, botLevel: values.bot ? values.botLevel : botLevel };
  }

  choose(picks: Partial<Picked>): void {
    const store = this.#store;
    store.choose(picks);
    const { opponent, botLevel } = store.settings.choice;
    store.autosave?.records?.write(this.#recordName, readPicked, { opponent, botLevel });
    // Offering a saved match against this opponent now would replace the menu while the player uses it. It waits for Start.
    store.autosave?.postponeOffer();
  }

  /** The name includes the page's own opponent, so a stored pick is ignored once the page sets another. */
  get #recordName(): string {
    const { opponent, botLevel } = this.#page.values;
    return `menu:versus|${opponent}|${botLevel}`;
  }

  /** The stored pick says which saved match is meant, so it is read as soon as anything asks for the opponent. */
  #readChoice(): Partial<Picked> {
    const { settings, autosave } = this.#store;
    const records = autosave?.records;
    const record = `${records?.name} ${this.#recordName}`;
    if (record !== this.#lastRead)
      settings.choice = { ...settings.choice, ...records?.read(this.#recordName, readPicked) };
    this.#lastRead = record;
    return settings.choice;
  }
}
