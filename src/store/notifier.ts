import { changeTest } from './changes.js';

type Subscriber = (isNewScene: boolean) => void;

/**
 * Runs changes one at a time, and tells subscribers after each. A change that a subscriber asks for waits until all of
 * them have heard of the last one, so none is ever called while it is still running, or sees half a change.
 */
export class Notifier {
  readonly #hasSceneChanged: () => boolean;
  readonly #onSettled: () => void;
  readonly #subscribers = new Set<Subscriber>();
  readonly #waiting: (() => void)[] = [];
  #doing: 'nothing' | 'changing' | 'telling' = 'nothing';
  #hasScene = false;

  /** `selectScene` gives the values that make up the scene. `onSettled` runs when no change is left. */
  constructor(selectScene: () => readonly unknown[], onSettled: () => void) {
    this.#hasSceneChanged = changeTest(selectScene);
    this.#onSettled = onSettled;
  }

  change(job: () => void): void {
    // A change may be made of smaller ones.
    if (this.#doing === 'changing') return job();
    this.#waiting.push(job);
    if (this.#doing === 'telling') return;
    try {
      while (this.#waiting.length) this.#run(this.#waiting.shift()!);
    } finally {
      this.#doing = 'nothing';
      this.#onSettled();
    }
  }

  /**
   * Calls `listener` at each change of scene. It also calls it at once, unless the store has not had its first change
   * yet.
   */
  onScene(listener: () => void, signal?: AbortSignal): void {
    this.#subscribe((isNewScene) => isNewScene && listener(), signal);
  }

  /** As `onScene`, and also when play changes a selected value. `select` runs at every move, so keep it light. */
  onPlay(select: () => readonly unknown[], listener: () => void, signal?: AbortSignal): void {
    const hasChanged = changeTest(select);
    this.#subscribe((isNewScene) => (hasChanged() || isNewScene) && listener(), signal);
  }

  #subscribe(subscriber: Subscriber, signal?: AbortSignal): void {
    this.#subscribers.add(subscriber);
    signal?.addEventListener('abort', () => this.#subscribers.delete(subscriber));
    if (this.#hasScene) subscriber(true);
  }

  #run(job: () => void): void {
    this.#doing = 'changing';
    try {
      job();
    } finally {
      this.#doing = 'telling';
      this.#hasScene = true;
      const isNewScene = this.#hasSceneChanged();
      for (const subscriber of this.#subscribers) subscriber(isNewScene);
    }
  }
}
