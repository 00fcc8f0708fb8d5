import { isUnset } from '../../core/formats/values.js';
import { OPTION_NAMES, SUPPLIED_OPTIONS } from '../../core/game/options.js';
import { supplies } from '../../core/game/supplies.js';
import type { Plan } from '../session/plan.js';
import { DEFAULT_KEYS, rebind, type Keys } from './key-bindings.js';
import type { MenuChoice } from './menu-choice.js';
import { PageSettings, type SettingName } from './page-settings.js';
import { makePlan, waitingPlan, type Readers } from './planner.js';
import type { Preferences } from './preferences.js';

const PLAN_INPUTS: readonly SettingName[] = [...OPTION_NAMES, 'replay', 'menu'];
/** A replay, the menu and a saved game may each lead to any options. */
const NEED_OPTIONS: readonly SettingName[] = [...SUPPLIED_OPTIONS, 'replay', 'storageKey'];

/** The parts of the game that only the loader leaves for later. */
export type Supply = 'options' | 'storage';

/** What the page set and the player chose. What that comes to is worked out when it is first asked for. */
export class Settings {
  readonly page = new PageSettings();
  /** The page has asked for a replay to be restored. */
  isRestoring = false;

  readonly #hasStorage: () => boolean;
  #preferences: Preferences = {};
  #choice: MenuChoice = {};
  #readers: Readers = {};
  #plan?: Plan;
  #keys?: Keys;

  constructor(hasStorage: () => boolean = () => true) {
    this.#hasStorage = hasStorage;
  }

  /** What the page's settings need, and has not arrived. Until it has, no game begins. */
  get awaited(): Supply[] {
    const { given, values } = this.page;
    const isAskedFor = (name: SettingName): boolean =>
      !isUnset(given[name]) && !(name === 'rules' && given.rules === 'standard');
    const lacksOptions = !supplies.readers && (this.isRestoring || values.menu || NEED_OPTIONS.some(isAskedFor));
    const lacksStorage = values.storageKey !== null && !this.#hasStorage();
    return [lacksOptions && ('options' as const), lacksStorage && ('storage' as const)].filter((supply) => !!supply);
  }

  get preferences(): Preferences {
    return this.#preferences;
  }

  get choice(): MenuChoice {
    return this.#choice;
  }

  get plan(): Plan {
    const { awaited } = this;
    if (awaited.length)
      return waitingPlan(this.page, awaited.map((name) => this.#readers[name]?.error).find(Boolean) ?? null);
    return (this.#plan ??= makePlan(this.page, this.#choice, this.#preferences.handling ?? {}, this.#readers));
  }

  get keys(): Keys {
    return (this.#keys ??= rebind(rebind(DEFAULT_KEYS, this.page.values.keys), this.#preferences.keys));
  }

  set(name: SettingName, value: unknown): void {
    // A new value from the page wins over the pick in the menu. A goal implies a mode and rules, so it clears them all.
    if (value !== this.page.given[name]) {
      if (name === 'goal') this.#choice = {};
      delete this.#choice[name as keyof MenuChoice];
    }
    this.page.set(name, value);
    if (PLAN_INPUTS.includes(name)) this.#plan = undefined;
    if (name === 'keys') this.#keys = undefined;
  }

  prefer(preferences: Preferences): void {
    if (preferences.handling !== this.#preferences.handling) this.#plan = undefined;
    this.#preferences = preferences;
    this.#keys = undefined;
  }

  choose(choice: MenuChoice): void {
    this.#choice = { ...this.#choice, ...choice };
    this.#plan = undefined;
  }

  forgetFailedReaders(): void {
    const failed = Object.entries(this.#readers).filter(([, reader]) => typeof reader === 'object');
    for (const [name] of failed) this.setReaders({ [name]: undefined });
  }

  setReaders(readers: Readers): void {
    this.#readers = { ...this.#readers, ...readers };
    this.#plan = undefined;
  }
}
