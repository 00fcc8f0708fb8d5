/** Fires one of our events. They all bubble, and cross shadow roots. */
export function dispatch(element: Element, name: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
