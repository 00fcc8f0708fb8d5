/** An `input` event crosses shadow roots, and a form around the game would take it for a change of its own. */
export function keepInside(event: Event): void {
  event.stopPropagation();
}
