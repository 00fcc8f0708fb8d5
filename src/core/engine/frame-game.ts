import { ACTIONS, isHoldable, type Action, type Gesture } from './actions.js';
import { FRAME_TIME, timeOfFrame } from './frames.js';
import { fits, moved, turned, type Placement } from './movement.js';
import { TimedGame, type GameObserver, type GameSetup } from './timed-game.js';

// In frames.
const OPENING_WAIT = 96;
const FULL_CHARGE = 16;
const CHARGE_AFTER_REPEAT = 10;
const PUSH_STEP = 2;
const CLEAR_DELAY = 17;

const bitOf = (action: Action): number => 1 << ACTIONS.indexOf(action);
const [LEFT, RIGHT, DOWN, CLOCKWISE, ANTICLOCKWISE] = (
  ['left', 'right', 'soft-drop', 'rotate-cw', 'rotate-ccw'] as const
).map(bitOf);
const SIDES = LEFT | RIGHT;

/** The timing of the NES game. The buttons are read once a frame, and every delay is a count of frames. */
export class FrameGame extends TimedGame {
  readonly actsAtOnce = false;
  falling: { placement: Placement; readonly isSteerable: true } | null = null;

  /** The number of the last frame that has run. */
  private frame = 0;
  /** Buttons as bits: those that are held, and those that were pressed since the last frame. */
  private held = 0;
  private pressed = 0;
  /** The auto-shift's count of frames. The piece shifts when it reaches `FULL_CHARGE`. */
  private charge = 0;
  private fallTimer = 0;
  /** The first piece hangs in the air until this frame, or until the player presses down. */
  private firstFallFrame = OPENING_WAIT + 1;
  /** The soft drop under way: the frames since its last step, and the rows that it has covered. */
  private push: { frames: number; rows: number } | null = null;
  private entryFrame = 0;

  constructor(setup: GameSetup, observer: GameObserver) {
    super(setup, observer);
    this.enter();
  }

  get nextDeadline(): number {
    if (this.endReason) return Infinity;
    return Math.min(this.setup.timeLimit, this.clearing?.due ?? timeOfFrame(this.nextBusyFrame));
  }

  isHeld(action: Action): boolean {
    return (this.held & bitOf(action)) !== 0;
  }

  /**
   * Every frame runs, since each one moves the counters. `nextDeadline` names only the next that can change the
   * picture.
   */
  advance(ms: number): void {
    const end = this.time + ms;
    while (!this.endReason) {
      const frameDue = timeOfFrame(this.frame + 1);
      const due = Math.min(this.setup.timeLimit, this.clearing?.due ?? Infinity, frameDue);
      this.time = Math.min(due, end);
      if (due > end) return;
      if (due === this.setup.timeLimit) this.end('time');
      else if (due !== this.clearing?.due) this.runFrame();
      else if (!this.clearing.endStep()) this.clearing = null;
    }
  }

  input(gesture: Gesture, action: Action): void {
    if (!this.rules.actions.includes(action)) return;
    const bit = bitOf(action);
    // A new press would empty the charge, so a charged direction is only held.
    if (gesture === 'charge') this.charge = FULL_CHARGE;
    else if (gesture !== 'release' && !this.isHeld(action)) this.pressed |= bit;
    const staysDown = gesture === 'charge' || (gesture === 'press' && isHoldable(action));
    this.held = staysDown ? this.held | bit : this.held & ~bit;
  }

  override copy(observer: GameObserver): this {
    const copy = super.copy(observer);
    copy.falling = this.falling && { ...this.falling };
    copy.push = this.push && { ...this.push };
    return copy;
  }

  private get fallFrames(): number {
    return Math.round(this.rules.gravity(this.scorer.level) / FRAME_TIME);
  }

  private get nextBusyFrame(): number {
    if (!this.falling) return this.entryFrame;
    if (this.pressed || this.held & SIDES || this.push) return this.frame + 1;
    return Math.max(this.frame + Math.max(1, this.fallFrames - this.fallTimer), this.firstFallFrame);
  }

  private runFrame(): void {
    const { pressed } = this;
    const down = pressed | this.held;
    this.pressed = 0;
    this.frame++;
    if (this.falling) {
      this.fallTimer++;
      this.shift(down, pressed);
      this.turn(pressed);
      this.drop(down, pressed);
    } else if (this.frame === this.entryFrame) this.enter();
  }

  private shift(down: number, pressed: number): void {
    if (down & DOWN || !(down & SIDES)) return;
    if (pressed & SIDES) this.charge = 0;
    else if (++this.charge >= FULL_CHARGE) this.charge = CHARGE_AFTER_REPEAT;
    else return;
    if (this.move(down & RIGHT ? 1 : -1, 0)) this.observer.moved('shift');
    else this.charge = FULL_CHARGE;
  }

  private turn(pressed: number): void {
    if (!(pressed & (CLOCKWISE | ANTICLOCKWISE))) return;
    const falling = this.falling!;
    const placement = turned(this.board, falling.placement, pressed & CLOCKWISE ? 1 : 3, this.rules.rotation);
    if (!placement) return;
    falling.placement = placement;
    this.observer.moved('rotate');
  }

  private drop(down: number, pressed: number): void {
    if (pressed & DOWN) this.firstFallFrame = 0;
    if (this.frame < this.firstFallFrame) return;
    if (!(down & DOWN) || down & SIDES) this.push = null;
    else if (this.push) this.push.frames++;
    else if (pressed & DOWN) this.push = { frames: 0, rows: 0 };

    const isPushed = this.push?.frames === PUSH_STEP;
    if (isPushed) this.push!.frames = 0;
    if (isPushed || this.fallTimer >= this.fallFrames) this.step();
  }

  private step(): void {
    const { placement } = this.falling!;
    this.fallTimer = 0;
    if (this.move(0, -1)) {
      if (!this.push) return;
      this.push.rows++;
      this.observer.moved('soft-drop');
    } else if (fits(this.board, placement)) {
      this.scorer.addDrop('soft', this.push?.rows ?? 0);
      this.lock(placement, 0);
      this.entryFrame = entryAfter(this.frame, placement, !!this.clearing);
    } else this.end('block-out');
  }

  private move(dx: number, dy: number): boolean {
    const falling = this.falling!;
    if (!fits(this.board, falling.placement, dx, dy)) return false;
    falling.placement = moved(falling.placement, dx, dy);
    return true;
  }

  /** As on the NES, the piece enters even if it overlaps the stack. The game ends only when it then fails to fall. */
  private enter(): void {
    const placement = this.rules.spawn(this.dealer.next(this.scorer.level), this.board);
    this.falling = { placement, isSteerable: true };
    this.fallTimer = 0;
    this.push = null;
  }
}

/** The higher a piece locks, the longer the next one takes. The NES animates a clear on every fourth frame. */
function entryAfter(lockFrame: number, { y }: Placement, hasCleared: boolean): number {
  const frame = lockFrame + 10 + 2 * Math.min(4, Math.floor((y + 2) / 4));
  return hasCleared ? 4 * Math.ceil((frame + CLEAR_DELAY - 2) / 4) + 2 : frame;
}
