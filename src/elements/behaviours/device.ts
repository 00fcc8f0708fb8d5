import { registerCellSize } from '../styles/layout.js';
import { windowOf, type BehaviourFactory } from './behaviour.js';

const QUERIES = {
  isTouchDevice: '(pointer: coarse)',
  prefersLight: '(prefers-color-scheme: light)',
  prefersStill: '(prefers-reduced-motion: reduce)',
  hasForcedColors: '(forced-colors: active)',
};

/** Follows the screen and the system's preferences. */
export const device: BehaviourFactory = (host, store) => (signal) => {
  const view = windowOf(host);
  registerCellSize(view);
  for (const [name, query] of Object.entries(QUERIES)) {
    const media = view.matchMedia(query);
    const follow = (): void => store.update({ [name]: media.matches });
    media.addEventListener('change', follow, { signal });
    follow();
  }

  // A query can only tell that the ratio has left one value, so each change needs a new query.
  const followPixelRatio = (): void => {
    const pixelRatio = view.devicePixelRatio;
    store.update({ pixelRatio });
    view
      .matchMedia(`(resolution: ${pixelRatio}dppx)`)
      .addEventListener('change', followPixelRatio, { signal, once: true });
  };
  followPixelRatio();
};
