import type { RecordedGame } from '../game/recorded-game.js';
import { Texts } from '../i18n/texts.js';
import { Buttons } from './buttons.js';
import { DEFAULT_KEYS, rebind, type Keys } from './key-bindings.js';
import { PageSettings, type SettingName } from './page-settings.js';
import { Planner, type MenuChoice, type Plan } from './planner.js';
import type { Preferences } from './preferences.js';
import { Session } from './session.js';
import { INITIAL_SURROUNDINGS, type Surroundings } from './surroundings.js';

/** Everything that one `<tetris-game>` and its parts share. */
export class GameStore {
  readonly page = new PageSettings();
  readonly session: Session;
  readonly buttons: Buttons;
  preferences: Preferences = {};
  surroundings = INITIAL_SURROUNDINGS;
  texts!: Texts;
  keys!: Keys;

  readonly #planner = new Planner(() => this.#replan());
  readonly #subscribers = new Set<() => void>();
  #choice: MenuChoice = {};
  /** Counts the changes to anything but the session. They are rare, so every watcher hears of them. */
  #revision = 0;

  constructor() {
    this.session = new Session(this.#plan(), () => this.#notify());
    this.buttons = new Buttons(this.session);
    this.#derive();
  }

  /** The game on the screen, which is the bot's during attract play. */
  get shown(): RecordedGame {
    const { demo, status, countdown, game } = this.session;
    return demo && status === 'ready' && !countdown ? demo.game : game;
  }

  /** A pause gives no time to study the well, and a game that cannot be made yet has nothing to show. */
  get showsPieces(): boolean {
    const { status, isInProgress, hasBegun, plan } = this.session;
    return hasBegun ? !(status === 'paused' && isInProgress) : !plan.isLoading && !plan.error;
  }

  set(name: SettingName, value: unknown): void {
    // The page's new word wins over an earlier pick in the menu. A goal speaks for the whole game.
    if (value !== this.page.given[name]) {
      if (name === 'goal') this.#choice = {};
      delete this.#choice[name as keyof MenuChoice];
    }
    this.page.set(name, value);
    this.#replan();
  }

  choose(choice: MenuChoice): void {
    this.#choice = { ...this.#choice, ...choice };
    this.#replan();
  }

  setPreferences(preferences: Preferences): void {
    this.preferences = preferences;
    this.#replan();
  }

  update(changes: Partial<Surroundings>): void {
    const before = this.surroundings;
    if (Object.entries(changes).every(([name, value]) => before[name as keyof Surroundings] === value)) return;
    this.surroundings = { ...before, ...changes };
    this.#derive();
    this.#notify();
  }

  /** Calls `listener` now, and again whenever one of the selected values, a setting or the surroundings change. */
  watch(select: () => readonly unknown[], listener: () => void, signal?: AbortSignal): void {
    let seen: readonly unknown[] = [];
    const check = (): void => {
      const values = [this.#revision, ...select()];
      if (values.length === seen.length && values.every((value, index) => value === seen[index])) return;
      seen = values;
      listener();
    };
    this.#subscribers.add(check);
    signal?.addEventListener('abort', () => this.#subscribers.delete(check));
    check();
  }

  /** Resolves as soon as `isTrue` holds. */
  until(isTrue: () => boolean): Promise<void> {
    const waiting = new AbortController();
    return new Promise((resolve) => {
      waiting.signal.addEventListener('abort', () => resolve());
      this.watch(
        () => [isTrue()],
        () => isTrue() && waiting.abort(),
        waiting.signal,
      );
    });
  }

  #plan(): Plan {
    return this.#planner.plan(this.page, this.#choice, this.preferences.handling);
  }

  #replan(): void {
    this.#derive();
    this.session.configure(this.#plan(), this.page.values.clock);
  }

  #derive(): void {
    const { messages, keys } = this.page.values;
    this.#revision++;
    this.texts = new Texts({ ...this.surroundings.messages, ...messages }, this.surroundings.locale);
    this.keys = rebind(rebind(DEFAULT_KEYS, keys), this.preferences.keys);
  }

  #notify(): void {
    this.buttons.follow();
    for (const subscriber of this.#subscribers) subscriber();
  }
}
