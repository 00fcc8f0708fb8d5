import { messageOf } from '../../formats/values.js';
import type { GameStore } from '../../store/game-store.js';

/** Waits for a feature's chunk. If it does not arrive, the game says so and goes on without it. */
export function loadFeature<T>(store: GameStore, name: string, chunk: Promise<T>): Promise<T | undefined> {
  return chunk.catch((error: unknown) => {
    store.session.reportError(`Could not load the ${name}: ${messageOf(error)}`);
    return undefined;
  });
}

/** Gives a function that runs `job` the first time that it is called with `isNeeded` true, and never again. */
export function onceWhen<Args extends unknown[]>(
  isNeeded: (...args: Args) => boolean,
  job: () => unknown,
): (...args: Args) => void {
  let hasRun = false;
  return (...args) => {
    if (hasRun || !isNeeded(...args)) return;
    hasRun = true;
    job();
  };
}
