import { importChunk } from './import-chunk.js';
import type { Store } from '../../store/store.js';
import { bundledFeatures, type Feature, type FeatureContext } from '../../ui/features.js';
import { GameController, type GameHost } from '../../ui/controllers/game-controller.js';

/** Loads each of the `features` when it is wanted, and keeps the store told of how that goes. */
export class FeatureLoader extends GameController {
  readonly #features: Readonly<Record<string, Feature>>;
  readonly #underWay = new Set<string>();
  readonly #reported = new Set<string>();

  constructor(host: GameHost, store: Store, features: Readonly<Record<string, Feature>>) {
    super(host, store);
    this.#features = features;
    // A fumen or a replay loads before the element is on a page, too.
    store.onScene(() => {
      for (const name in features) this.#check(name, features[name]);
    });
  }

  protected connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => {
      const extras = Object.keys(this.store.loads).filter((name) => this.#features[name].role === 'extra');
      for (const name of extras) this.store.setLoadState(name);
    });
  }

  get #context(): FeatureContext {
    return { store: this.store, host: this.host, signal: this.signal };
  }

  #canAttach({ role }: Feature): boolean {
    return role !== 'extra' || this.store.environment.isAttached;
  }

  #check(name: string, feature: Feature): void {
    const state = this.store.loads[name];
    if (state === 'loaded' || this.#underWay.has(name)) return;
    const isWanted = this.#canAttach(feature) && feature.isWanted(this.store);
    if (isWanted && !state) this.#load(name, feature);
    // It gets another try when it is next wanted.
    else if (!isWanted && state) this.store.setLoadState(name);
  }

  #load(name: string, feature: Feature): void {
    const finish = (job: () => void): void =>
      this.store.change(() => {
        this.#underWay.delete(name);
        if (this.#canAttach(feature)) job();
      });
    const succeed = (code: unknown): void => finish(() => this.#attach(name, feature, code));

    this.#underWay.add(name);
    this.store.setLoadState(name, 'loading');
    feature.prepare?.(this.#context);
    if (bundledFeatures.has(name)) succeed(bundledFeatures.get(name));
    else importChunk(feature.load).then(succeed, () => finish(() => this.#fail(name, feature)));
  }

  #attach(name: string, feature: Feature, code: unknown): void {
    this.store.setLoadState(name, 'loaded');
    feature.attach?.(code, this.#context);
  }

  #fail(name: string, feature: Feature): void {
    const message = `Could not load the ${feature.title}.`;
    this.store.setLoadState(name, 'failed');
    // That becomes the plan's error, which is reported as any other.
    if (feature.role === 'game') this.store.setReaders({ [name]: { error: message } });
    else if (!this.#reported.has(name)) this.store.session.events.push('game-error', { message });
    this.#reported.add(name);
  }
}
