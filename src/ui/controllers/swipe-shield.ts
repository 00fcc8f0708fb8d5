import { isOwn } from '../focus.js';
import { GameController } from './game-controller.js';

const DRAG_EVENTS = 'pointermove pointerup touchstart touchmove touchend mousedown mousemove mouseup'.split(' ');
const CONTROLS = ['button', 'input', 'select'];

/** Keeps a drag on a game in play, or on one of its controls, from a carousel or a slide deck around it. */
export class SwipeShield extends GameController {
  /** Whether the last pointer that went down is the game's. */
  #isShielding = false;

  protected connect(signal: AbortSignal): void {
    const options = { signal, passive: true };
    this.host.addEventListener('pointerdown', (event) => this.#onPointerDown(event), options);
    for (const type of DRAG_EVENTS) this.host.addEventListener(type, (event) => this.#shield(event), options);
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
