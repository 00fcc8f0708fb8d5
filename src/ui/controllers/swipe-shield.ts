import { isOwn } from '../focus.js';
import { GameController } from './game-controller.js';

const DRAG_EVENTS = 'pointermove pointerup touchstart touchmove touchend mousedown mousemove mouseup'.split(' ');
const CONTROLS = ['button', 'input', 'select'];

function canScroll(element: Element): boolean {
  return element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto';
}

/** Keeps the game's drags from a carousel around it, and its scrolling from a library that scrolls the page smoothly. */
export class SwipeShield extends GameController {
  /** Whether the last pointer that went down is the game's. */
  #isShielding = false;

  protected connect(signal: AbortSignal): void {
    const options = { signal, passive: true };
    this.host.addEventListener('pointerdown', (event) => this.#onPointerDown(event), options);
    for (const type of DRAG_EVENTS) this.host.addEventListener(type, (event) => this.#shield(event), options);
    for (const type of ['wheel', 'touchmove'])
      this.host.addEventListener(type, (event) => this.#keepScroll(event), options);
  }

  #keepScroll(event: Event): void {
    const path = event.composedPath() as Element[];
    if (path.slice(0, path.indexOf(this.host)).some(canScroll)) event.stopPropagation();
  }

  #onPointerDown(event: PointerEvent): void {
    const isOnControl = event.composedPath().some((target) => CONTROLS.includes((target as Element).localName));
    this.#isShielding = isOwn(this.host, event.target) && (isOnControl || this.store.session.allows('press'));
    this.#shield(event);
  }

  #shield(event: Event): void {
    const isHover = event.type.endsWith('move') && (event as MouseEvent).buttons === 0;
    if (this.#isShielding && !isHover) event.stopPropagation();
    // The next drag may begin outside the game and end on it.
    if (event.type === 'mouseup' || isHover) this.#isShielding = false;
  }
}
