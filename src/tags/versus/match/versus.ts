import { ACTIONS, type Handling } from '../../../core/engine/actions.js';
import type { SessionOwner } from '../../../store/session/session.js';
import type { Preferences } from '../../../store/settings/preferences.js';
import { Settings } from '../../../store/settings/settings.js';
import { Store } from '../../../store/store.js';
import type { Player } from '../../../store/player.js';
import { ContestKeeper } from './contest-keeper.js';
import type { Terms } from './match.js';
import { SEAT_KEYS } from './seat-keys.js';
import { VersusSession } from './versus-session.js';

const slotOf = (seat: number): string => `settings-player-${seat + 1}`;

/** The store of a `<tetris-versus>`. Against the bot, the player has the keys and the handling that they have in a game. */
export class VersusStore extends Store {
  declare readonly keeper: ContestKeeper;
  declare readonly session: VersusSession;
  /** Which round "Watch replay" is to show, from 0. */
  reviewedRound = 0;

  readonly #pair = SEAT_KEYS.map((keys, seat): Player => {
    const settings = new Settings();
    settings.set('keys', keys);
    return { settings, prefer: (changes) => this.#preferFor(seat, changes) };
  });

  constructor() {
    super();
    this.environment = { ...this.environment, hasFloatingScreens: true };
  }

  /** Of the next contest. */
  get terms(): Terms {
    const { opponent, botLevel, wins } = this.page.values;
    return { opponent, botLevel, wins, seed: this.settings.plan.pageOptions.seed };
  }

  /** A contest keeps the opponent that it began with. */
  override get players(): readonly Player[] {
    const { contest, hasBegun } = this.session;
    return this.#playersAgainst(hasBegun && contest ? contest.terms : this.terms);
  }

  get handling(): [Partial<Handling>, Partial<Handling>] {
    const players = this.session.allows('save') ? this.players : this.#playersAgainst(this.terms);
    const [first = {}, second = {}] = players.map(({ settings }) => settings.preferences.handling);
    return [first, second];
  }

  override resetPreferences(): void {
    this.change(() => {
      super.resetPreferences();
      if (this.players !== this.#pair) return;
      this.#pair.forEach(({ settings }, seat) => {
        settings.prefer({});
        this.keeper.records?.remove(slotOf(seat));
      });
    });
  }

  protected override createKeeper(onFault: (message: string) => void): ContestKeeper {
    return new ContestKeeper(this, onFault);
  }

  protected override createSession(owner: SessionOwner): VersusSession {
    return new VersusSession(owner, this);
  }

  protected override openRecords(storageKey: string | null): void {
    super.openRecords(storageKey);
    this.#pair.forEach(({ settings }, seat) =>
      settings.prefer(this.keeper.records?.loadPreferences(slotOf(seat)) ?? {}),
    );
  }

  #playersAgainst({ opponent }: Terms): readonly Player[] {
    return opponent === 'player' ? this.#pair : [this];
  }

  /** A key that one player takes, the other loses. */
  #preferFor(seat: number, changes: Preferences): void {
    const { keys, preferences } = this.#pair[1 - seat].settings;
    const taken = Object.values(changes.keys ?? {}).flat();
    const isTaken = (code: string): boolean => taken.includes(code);
    const left = ACTIONS.filter((action) => keys[action].some(isTaken)).map((action) => [
      action,
      keys[action].filter((code) => !isTaken(code)),
    ]);
    this.changeSettings(() => {
      this.#keep(seat, changes);
      if (left.length) this.#keep(1 - seat, { keys: { ...preferences.keys, ...Object.fromEntries(left) } });
    });
  }

  #keep(seat: number, changes: Preferences): void {
    const { settings } = this.#pair[seat];
    settings.prefer({ ...settings.preferences, ...changes });
    this.keeper.records?.savePreferences(changes, slotOf(seat));
  }
}
