import type { GameStore } from '../../store/game-store.js';

/** One job that ties a game to its page. It starts when the element is connected, and ends when `signal` aborts. */
export type Behaviour = (signal: AbortSignal) => void;

/** Runs once for each element, so what it closes over outlives a move in the DOM. */
export type BehaviourFactory = (host: HTMLElement, store: GameStore) => Behaviour;

/** The window of the document that the element is in now, which may be an iframe's. */
export function windowOf(host: HTMLElement): typeof window {
  return host.ownerDocument.defaultView ?? window;
}
