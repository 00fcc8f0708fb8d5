/** The window of the document that the element is in now, which may be an iframe's. */
export function windowOf(element: Element): typeof window {
  return element.ownerDocument.defaultView ?? window;
}
