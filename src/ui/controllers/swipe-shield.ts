import type { Store } from '../../store/store.js';
import { isOwn } from '../focus.js';

const DRAG_EVENTS = 'pointermove pointerup touchstart touchmove touchend mousedown mousemove mouseup'.split(' ');
const CONTROLS = ['button', 'input', 'select'];

function canScroll(element: Element): boolean {
  return element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto';
}

/**
 * Hides two kinds of event from the page's scripts. A drag in the game would slide a carousel around it. The scrolling
 * of a list in the game would be taken over by a library that scrolls the page smoothly.
 */
export function shieldSwipes({ session }: Store, signal: AbortSignal, host: HTMLElement): void {
  /** Whether the last pointer that went down is the game's. */
  let isShielding = false;

  function shieldDrag(event: Event): void {
    const isHover = event.type.endsWith('move') && (event as MouseEvent).buttons === 0;
    if (isShielding && !isHover) event.stopPropagation();
    // The next drag may begin outside the game and end on it.
    if (event.type === 'mouseup' || isHover) isShielding = false;
  }

  function onPointerDown(event: PointerEvent): void {
    const isOnControl = event.composedPath().some((target) => CONTROLS.includes((target as Element).localName));
    isShielding = isOwn(host, event.target) && (isOnControl || session.allows('press'));
    shieldDrag(event);
  }

  function shieldScroll(event: Event): void {
    const path = event.composedPath() as Element[];
    if (path.slice(0, path.indexOf(host)).some(canScroll)) event.stopPropagation();
  }

  const options = { signal, passive: true };
  host.addEventListener('pointerdown', onPointerDown, options);
  for (const type of DRAG_EVENTS) host.addEventListener(type, shieldDrag, options);
  host.addEventListener('wheel', shieldScroll, options);
  host.addEventListener('touchmove', shieldScroll, options);
}
