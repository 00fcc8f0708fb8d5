/** For this long a new screen may get presses that were meant for the one before. In real milliseconds. */
const GUARD_TIME = 500;

/** A key, a pad's button, a finger or the mouse going down. */
export interface Press {
  /** Names the key or the kind of pointer. */
  readonly source: string;
  /** The same press does something in play, as a tap on the well does. */
  readonly isPlayInput: boolean;
  /** For a pointer: where it is, and how far the second press of a double one may stray, in CSS pixels. */
  readonly place?: { readonly x: number; readonly y: number; readonly slop: number };
}

function repeats({ source, place }: Press, earlier: Press): boolean {
  if (source !== earlier.source) return false;
  return !place || Math.hypot(place.x - earlier.place!.x, place.y - earlier.place!.y) <= place.slop;
}

/** Detects stale presses: those that a player made before they could have seen a new screen. */
export class PressGuard {
  /** The number of the current screen. It goes up by one for each new screen. */
  screen = 0;

  #shownAt = -Infinity;
  #hasEndedPlay = false;
  #last: { press: Press; screen: number; time: number } | null = null;

  /** `hasEndedPlay` means that the game ended while the player was still playing, and so may still be pressing keys. */
  showScreen(hasEndedPlay: boolean): void {
    this.screen++;
    this.#shownAt = performance.now();
    this.#hasEndedPlay = hasEndedPlay;
  }

  /** Call it once for each press. A stale one is the second of a double press, or part of the play that just ended. */
  isStale(press: Press): boolean {
    const time = performance.now();
    const last = this.#last;
    const isDouble = last?.screen === this.screen - 1 && time - last.time < GUARD_TIME && repeats(press, last.press);
    const isStale = isDouble || (this.#hasEndedPlay && press.isPlayInput && time - this.#shownAt < GUARD_TIME);
    if (!isStale) this.#last = { press, screen: this.screen, time };
    return isStale;
  }
}
