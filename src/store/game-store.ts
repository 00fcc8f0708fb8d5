import type { RecordedGame } from '../game/recorded-game.js';
import { Texts } from '../i18n/texts.js';
import { Buttons } from './buttons.js';
import { changeTest } from './changes.js';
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
  readonly #subscribers = new Set<(isNewScene: boolean) => void>();
  /** The scene is everything but the play itself. It seldom changes, so every subscriber hears when it does. */
  readonly #hasSceneChanged = changeTest(() => {
    const { plan, status, countdown, notice, game, demo } = this.session;
    return [this.surroundings, plan, status, countdown?.count, notice, game.state, demo?.game];
  });
  #choice: MenuChoice = {};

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
    const names = Object.keys(changes) as (keyof Surroundings)[];
    if (names.every((name) => before[name] === changes[name])) return;
    this.surroundings = { ...before, ...changes };
    if (changes.locale || changes.messages) this.#derive();
    this.#notify();
  }

  /** Calls `listener` now, and at each change of a setting, the surroundings, the status or which game is played. */
  follow(listener: () => void, signal?: AbortSignal): void {
    this.#subscribe((isNewScene) => isNewScene && listener(), signal);
  }

  /** As `follow`, and also when play changes a selected value. `select` runs at every move, so keep it light. */
  watch(select: () => readonly unknown[], listener: () => void, signal?: AbortSignal): void {
    const hasChanged = changeTest(select);
    this.#subscribe((isNewScene) => (hasChanged() || isNewScene) && listener(), signal);
  }

  /** Resolves with the first scene in which `isTrue` holds. */
  until(isTrue: () => boolean): Promise<void> {
    const waiting = new AbortController();
    return new Promise((resolve) => {
      waiting.signal.addEventListener('abort', () => resolve());
      this.follow(() => isTrue() && waiting.abort(), waiting.signal);
    });
  }

  #subscribe(subscriber: (isNewScene: boolean) => void, signal?: AbortSignal): void {
    this.#subscribers.add(subscriber);
    signal?.addEventListener('abort', () => this.#subscribers.delete(subscriber));
    subscriber(true);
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
    this.texts = new Texts({ ...this.surroundings.messages, ...messages }, this.surroundings.locale);
    this.keys = rebind(rebind(DEFAULT_KEYS, keys), this.preferences.keys);
  }

  #notify(): void {
    this.buttons.follow();
    const isNewScene = this.#hasSceneChanged();
    for (const subscriber of this.#subscribers) subscriber(isNewScene);
  }
}
