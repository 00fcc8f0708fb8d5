/** The player is looking at the game already, so the page must not scroll to it. */
export function giveKeysTo(game: HTMLElement): void {
  game.focus({ preventScroll: true });
}

/** A press on a button must leave the focus, and so the keys, with the game. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
