import type { Store } from '../store/store.js';

/** The store of each `<tetris-game>`, where its parts can find it and pages cannot. */
export const stores = new WeakMap<Element, Store>();

/** The element and those around it, nearest first, through shadow roots. */
export function ancestryOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...ancestryOf(parent)] : [element];
}
