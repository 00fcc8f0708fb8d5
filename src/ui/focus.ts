import { GamePart } from './parts/game-part.js';

/** Of what is inside a game's tag, only its parts count as the game. The page's own fields keep their events. */
export function isOwn(game: HTMLElement, target: EventTarget | null): boolean {
  return target === game || (target instanceof GamePart && game.contains(target));
}

/** The player is looking at the game already, so the page must not scroll to it. */
export function giveKeysTo(game: HTMLElement): void {
  game.focus({ preventScroll: true });
}

/** A press on a button must leave the focus, and so the keys, with the game. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
