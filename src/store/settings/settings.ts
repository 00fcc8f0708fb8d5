import type { Plan } from '../session/plan.js';
import type { MenuChoice } from './menu-choice.js';
import type { GameSettings } from './page-settings.js';
import { makePlan, type PlanInputs } from './planner.js';

/** What the page set and the player picked. The plan that this comes to is worked out when it is first asked for. */
export class Settings {
  choice: MenuChoice = {};

  readonly #page: GameSettings;
  readonly #otherInputs: () => Omit<PlanInputs, 'page' | 'choice'>;
  #plan?: Plan;

  /** Call `forgetPlan` whenever `otherInputs` would give something new. */
  constructor(page: GameSettings, otherInputs: () => Omit<PlanInputs, 'page' | 'choice'>) {
    this.#page = page;
    this.#otherInputs = otherInputs;
  }

  get plan(): Plan {
    return (this.#plan ??= makePlan({ page: this.#page, choice: this.choice, ...this.#otherInputs() }));
  }

  set(name: string, value: unknown): void {
    // A new value from the page wins over the pick in the menu. A goal implies a mode and rules, so it clears them all.
    if (value !== Reflect.get(this.#page.given, name)) {
      if (name === 'goal') this.choice = {};
      delete this.choice[name as keyof MenuChoice];
    }
    this.#page.set(name, value);
    this.forgetPlan();
  }

  forgetPlan(): void {
    this.#plan = undefined;
  }
}
