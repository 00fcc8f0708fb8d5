/** The window of the document that the element is in now, which may be an iframe's. */
export function windowOf(element: Element): typeof window {
  return element.ownerDocument.defaultView ?? window;
}

/** How many pixels of the screen there are to one of the element's own, with the CSS `zoom` of its ancestors. */
export function pixelRatioOf(element: Element): number {
  return windowOf(element).devicePixelRatio * (element.currentCSSZoom ?? 1);
}
