import { GamePart } from './parts/game-part.js';

/**
 * Whether an event's target is the game or one of its parts. The page's own content inside the tag keeps its events.
 */
export function isOwn(game: HTMLElement, target: EventTarget | null): boolean {
  return target === game || (target instanceof GamePart && game.contains(target));
}

/** Focuses the game without scrolling, since the player is looking at it already. */
export function giveKeysTo(game: HTMLElement): void {
  game.focus({ preventScroll: true });
}

/** A press on a button must leave the focus, and so the keys, with the game. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
