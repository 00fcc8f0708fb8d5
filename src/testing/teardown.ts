import type { Clock } from '../store/session/clock.js';

const hasDom = (): boolean => typeof document !== 'undefined';

/**
 * A runner takes the DOM away after a file's last test, which may have left a game playing. Its next tick or render would
 * then throw, and fail the run. `base` is the prototype of all our Lit elements.
 */
export function stopWithTheDom(base: { performUpdate(): void }, clock: Clock): void {
  const { performUpdate } = base;
  const { schedule } = clock;
  base.performUpdate = function (): void {
    if (hasDom()) performUpdate.call(this);
  };
  clock.schedule = (callback, ms) => (hasDom() ? schedule(() => hasDom() && callback(), ms) : (): void => {});
}
