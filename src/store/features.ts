import { codeUpFront, loadFeature } from '../browser/loading/registry.js';

/** In milliseconds: how long a load may take before it counts as failed. Its code is still used if it comes later. */
const TIMEOUT = 15_000;
const SECOND_TRY_DELAY = 500;

/** Code that loads on demand. Each tag has a table of these, by the name under which the module calls `provide`. */
export interface Feature<Store> {
  /** Completes the message "Could not load the …". The default is the feature's name. */
  readonly title?: string;
  isWanted(store: Store): unknown;
  /** The module's `import()`. */
  load(): Promise<unknown>;
  /**
   * No game begins while this feature is wanted and missing. Its `isWanted` may then read the settings, but not the
   * session.
   */
  readonly blocksGame?: boolean;
  /** While it is wanted and this is true, no game begins, even once its code is here. A failed load ends the wait. */
  delaysGame?(store: Store): unknown;
  /**
   * After this many milliseconds, the game stops waiting and does without the feature. A failed load is tried once more
   * in that time.
   */
  readonly patience?: number;
  /** A failure always gives a `game-error`. Unless this is set, the screen says so too, and offers to try again. */
  readonly failsQuietly?: boolean;
}

interface FeatureHost {
  readonly environment: { readonly isAttached: boolean };
  onScene(listener: () => void): void;
  /** A feature has arrived, has failed or is to be tried again. `error` is for the page. */
  onFeatureChange(error?: string): void;
  change(job: () => void): void;
}

/** Loads each feature that one store wants, and knows how that is going. */
export class Features<Store extends FeatureHost, Code> {
  /** What each feature that has loaded provides, by its name. */
  readonly code: Partial<Code> = {};
  /** The state of each feature that has not loaded. The object is replaced at each change, which makes a new scene. */
  states: Readonly<Partial<Record<string, 'loading' | 'failed'>>> = {};

  readonly #store: Store;
  readonly #table: Readonly<Record<string, Feature<Store>>>;
  readonly #failureCounts = new Map<string, number>();

  constructor(store: Store, table: Readonly<Record<string, Feature<Store>>>) {
    this.#store = store;
    this.#table = table;
    for (const name in table) this.#setCode(name, codeUpFront(name));
    store.onScene(() => this.#check());
  }

  /** Set while a game has to wait. It has an `error` if the wait has failed. */
  get blocker(): { error?: string } | null {
    const all = Object.keys(this.#table);
    const names = all.filter((name) => this.#table[name].blocksGame && this.isAwaited(name));
    const isDelaying = (name: string): unknown =>
      this.#table[name].delaysGame?.(this.#store) && this.isWanted(name) && !this.hasEverFailed(name);
    const failed = names.find((name) => this.states[name] === 'failed');
    return names.length || all.some(isDelaying) ? { error: failed && this.#errorOf(failed) } : null;
  }

  /** What the screen offers for a failure. A browser may be unable to try again, so after two it adds a reload. */
  get remedy(): 'retry' | 'reload' | null {
    const shown = this.#failed.filter((name) => !this.#table[name].failsQuietly);
    if (shown.length === 0) return null;
    return shown.some((name) => this.#failureCounts.get(name)! > 1) ? 'reload' : 'retry';
  }

  /** While the element is not on a page, only the features that block a game are wanted. */
  isWanted(name: string): boolean {
    const feature = this.#table[name];
    return !!feature && (feature.blocksGame || this.#store.environment.isAttached) && !!feature.isWanted(this.#store);
  }

  isAwaited(name: string): boolean {
    return !(name in this.code) && this.isWanted(name) && !(this.#table[name].patience && this.hasEverFailed(name));
  }

  hasEverFailed(name: string): boolean {
    return this.#failureCounts.has(name);
  }

  /** Asks again for whatever has failed and is still wanted. */
  retry(): void {
    const failed = this.#failed;
    for (const name of failed) this.#setState(name);
    if (failed.length) this.#store.onFeatureChange();
  }

  get #failed(): string[] {
    return Object.keys(this.states).filter((name) => this.states[name] === 'failed');
  }

  #check(): void {
    const before = this.states;
    for (const name in this.#table) {
      if (name in this.code || this.states[name] === 'loading') continue;
      const isWanted = this.isWanted(name);
      if (isWanted && !this.states[name]) void this.#load(name);
      // Forgetting the failure gives the feature another try when it is next wanted.
      else if (!isWanted && this.states[name]) this.#setState(name);
    }
    // An empty change lets the screen show the new states.
    if (this.states !== before) this.#store.change(() => {});
  }

  async #load(name: string): Promise<void> {
    const { load, patience } = this.#table[name];
    const timeout = setTimeout(() => this.#fail(name), patience ?? TIMEOUT);
    const loadAgain = async (error: unknown): Promise<unknown> => {
      if (!patience) throw error;
      await new Promise((resolve) => setTimeout(resolve, SECOND_TRY_DELAY));
      return loadFeature(name, load);
    };
    this.#setState(name, 'loading');
    const code = await loadFeature(name, load)
      .catch(loadAgain)
      .catch(() => {});
    clearTimeout(timeout);
    if (!code) return this.#fail(name);
    this.#setCode(name, code);
    this.#setState(name);
    this.#store.onFeatureChange();
  }

  #fail(name: string): void {
    if (this.states[name] !== 'loading') return;
    const { blocksGame, patience } = this.#table[name];
    // A failure that stops the game becomes the plan's error, which is reported as any other.
    const isReported = !this.hasEverFailed(name) && (!blocksGame || patience);
    this.#failureCounts.set(name, (this.#failureCounts.get(name) ?? 0) + 1);
    this.#setState(name, 'failed');
    this.#store.onFeatureChange(isReported ? this.#errorOf(name) : undefined);
  }

  #errorOf(name: string): string {
    return `Could not load the ${this.#table[name].title ?? name}.`;
  }

  #setCode(name: string, code: unknown): void {
    if (code) Object.assign(this.code, { [name]: code });
  }

  #setState(name: string, state?: 'loading' | 'failed'): void {
    this.states = { ...this.states, [name]: state };
  }
}
