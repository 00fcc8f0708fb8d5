import type { Action } from '../../core/engine/actions.js';
import type { Store } from '../../store/store.js';
import { FramedTaps } from './framed-taps.js';

// Distances are in cells and times in milliseconds.
const TAP_DISTANCE = 0.5;
const TAP_TIME = 400;
const FLICK_DISTANCE = 2;
/** A flick covers its distance within this time before the finger lifts. */
const FLICK_TIME = 120;
const SWIPE_DISTANCE = 2.5;

interface Point {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

/** One finger on the well, from touch to lift. */
class Stroke {
  readonly #act: (action: Action) => void;
  readonly #start: Point;
  #recent: Point[];
  /** Where the finger was when the piece last moved. */
  #anchorX: number;
  #anchorY: number;
  #hasTravelled = false;
  #hasMovedPiece = false;

  constructor(start: Point, act: (action: Action) => void) {
    this.#act = act;
    this.#start = start;
    this.#recent = [start];
    this.#anchorX = start.x;
    this.#anchorY = start.y;
  }

  move(point: Point): void {
    const { x, y, time } = point;
    this.#recent = [...this.#recent.filter((earlier) => time - earlier.time <= FLICK_TIME), point];
    this.#hasTravelled ||= Math.hypot(x - this.#start.x, y - this.#start.y) > TAP_DISTANCE;
    this.#anchorY = Math.min(this.#anchorY, y);
    if (this.#isUpwards(point)) return;
    const across = x - this.#anchorX;
    const down = y - this.#anchorY;
    // Only the main direction counts, so that a thumb's arc does not nudge the piece sideways as it drops.
    const isAcross = Math.abs(across) >= down;
    // The small addition lets a drag of exactly one cell count as one, in spite of rounding.
    const cells = Math.floor((isAcross ? Math.abs(across) : down) + 0.05);
    if (cells === 0) return;
    this.#hasMovedPiece = true;
    this.#anchorX = isAcross ? this.#anchorX + Math.sign(across) * cells : x;
    this.#anchorY = isAcross ? y : this.#anchorY + cells;
    const sideways = across < 0 ? 'left' : 'right';
    for (let step = 0; step < cells; step++) this.#act(isAcross ? sideways : 'soft-drop');
  }

  /** An upward stroke may become the swipe for hold, and its arc must not move the piece. */
  #isUpwards({ x, y }: Point): boolean {
    return !this.#hasMovedPiece && this.#start.y - y > 1.5 * Math.abs(x - this.#start.x);
  }

  end(point: Point): void {
    this.move(point);
    const [from] = this.#recent;
    const fall = point.y - from.y;
    if (fall >= FLICK_DISTANCE && fall > Math.abs(point.x - from.x)) this.#act('hard-drop');
    else if (this.#isUpwards(point) && this.#start.y - point.y >= SWIPE_DISTANCE) this.#act('hold');
    else if (!this.#hasTravelled && point.time - this.#start.time <= TAP_TIME) this.#act('rotate-cw');
  }
}

/** Drag to move, tap to rotate, drag down to soft drop, flick down to hard drop, and swipe up or tap its panel to hold. */
export function listenForGestures(store: Store, signal: AbortSignal, host: HTMLElement): void {
  const { session } = store;
  const framed = new FramedTaps(store, signal);
  const strokes = new Map<number, { stroke: Stroke; cellSize: number }>();
  const pointOf = (event: PointerEvent, cellSize: number): Point => ({
    x: event.clientX / cellSize,
    y: event.clientY / cellSize,
    time: event.timeStamp,
  });

  function begin(event: PointerEvent): void {
    const path = event.composedPath() as Element[];
    const well = path.find(({ localName }) => localName === 'tetris-board' || localName === 'tetris-hold');
    if (!well || path[0].localName === 'button' || event.pointerType === 'mouse' || !session.allows('move')) return;
    store.setEnvironment({ hasPlayerActed: true });
    if (well.localName === 'tetris-hold') return session.input('tap', 'hold');
    // Measured on the screen, so that a scaled ancestor makes no difference.
    const { width } = well.shadowRoot!.querySelector('canvas')!.getBoundingClientRect();
    const cellSize = width / (session.game.options.columns + (session.game.presentation.walls ? 2 : 0));
    const { pieces } = session.game.state.scorer;
    const stroke = new Stroke(pointOf(event, cellSize), (action) => {
      // A drop or a hold that was meant for one piece must not reach the next.
      const isStale = /drop|hold/.test(action) && session.game.state.scorer.pieces !== pieces;
      if (isStale) return;
      if (session.game.state.actsAtOnce) session.input('tap', action);
      else framed.act(action);
    });
    strokes.set(event.pointerId, { stroke, cellSize });
  }

  function track(event: PointerEvent): void {
    const touch = strokes.get(event.pointerId);
    if (event.type === 'pointermove') return touch?.stroke.move(pointOf(event, touch.cellSize));
    strokes.delete(event.pointerId);
    if (event.type === 'pointerup') touch?.stroke.end(pointOf(event, touch.cellSize));
    framed.lift();
  }

  // Chromium takes a flick for the start of a fling, and then swallows the next tap. This listens only during play, so
  // that the page's scrolling never waits for it at other times.
  const preventFling = (event: Event): unknown => strokes.size && event.cancelable && event.preventDefault();
  store.onScene(() => {
    if (session.allows('move')) host.addEventListener('touchmove', preventFling, { signal, passive: false });
    else host.removeEventListener('touchmove', preventFling);
  }, signal);

  host.addEventListener('pointerdown', begin, { signal });
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    host.addEventListener(type, track, { signal });
  }
}
