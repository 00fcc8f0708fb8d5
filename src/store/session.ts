import type { Action, Gesture } from '../engine/actions.js';
import { EventQueue } from '../game/event-queue.js';
import { GAME_EVENT_NAMES } from '../game/events.js';
import type { RecordedGame } from '../game/recorded-game.js';
import { systemClock, type Clock } from './clock.js';
import { Countdown, PlayerDriver, type Driver } from './drivers.js';
import type { Plan } from './planner.js';
import type { PauseReason, SessionEvents, Status } from './session-events.js';
import { Ticker, type Ticking } from './ticker.js';

/** The life of one element's games: status, start, pause and restart. A call that does not apply does nothing. */
export class Session {
  status: Status = 'ready';
  driver!: Driver;
  plan: Plan;
  countdown: Countdown | null = null;
  /** Plays behind the ready screen. */
  demo: Driver | null = null;
  /** A fault that left the current game as it was. It is shown until the status changes. */
  notice: string | null = null;
  readonly events = new EventQueue<SessionEvents>();

  readonly #onChange: () => void;
  readonly #ticker = new Ticker(() => this.sync());
  #clock = systemClock;
  #isAttached = false;
  #isDemoAwake = false;
  #startsWhenLoaded = false;

  constructor(plan: Plan, onChange: () => void) {
    this.plan = plan;
    this.#onChange = onChange;
    this.#prepare();
  }

  get game(): RecordedGame {
    return this.driver.game;
  }

  get hasBegun(): boolean {
    return this.status !== 'loading' && this.status !== 'ready';
  }

  /** A game of the player's own is being played or is paused. */
  get isInProgress(): boolean {
    return this.hasBegun && this.status !== 'over' && !this.driver.playback;
  }

  /** A replay is on the screen, or is about to be. One that is set during a game waits for the next. */
  get showsReplay(): boolean {
    return this.hasBegun ? !!this.driver.playback : !!this.plan.replay;
  }

  /** The player's buttons reach a game. */
  get isLive(): boolean {
    return this.status === 'playing' && !this.driver.playback;
  }

  /** A button may also go down during the countdown, to be held into the game. */
  get takesButtons(): boolean {
    return this.isLive || !!this.countdown;
  }

  /** There is something to pause. */
  get isRunning(): boolean {
    return this.status === 'playing' || !!this.countdown;
  }

  /** Brings the game up to the present. */
  sync(): void {
    this.#act(() => {});
  }

  requestWake(ms: number): void {
    this.#ticker.requestWake(ms);
  }

  configure(plan: Plan, clock: Clock): void {
    this.#act(() => {
      const concernsReplay = plan.replay ?? this.plan.replay;
      const isChanged = plan.id !== this.plan.id;
      this.plan = plan;
      this.#clock = clock;
      if (isChanged && (!this.hasBegun || (concernsReplay && !this.isInProgress))) this.#prepare();
    });
  }

  setAttached(isAttached: boolean): void {
    if (!isAttached) this.pause('detached');
    this.#act(() => (this.#isAttached = isAttached));
  }

  setDemo(demo: Driver | null, isAwake: boolean = false): void {
    this.#act(() => {
      this.demo = demo;
      this.#isDemoAwake = isAwake;
    });
  }

  /** A race that the player starts gets a countdown. */
  start(isByPlayer: boolean = false): void {
    this.#act(() => {
      if (this.status === 'over') this.#prepare();
      if (!this.hasBegun) this.#start(isByPlayer);
    });
  }

  restart(isByPlayer: boolean = false): void {
    this.#act(() => {
      this.#prepare();
      this.#start(isByPlayer);
    });
  }

  /** Drops the current game, and shows the ready screen. */
  reset(): void {
    this.#act(() => this.#prepare());
  }

  pause(reason: PauseReason): void {
    this.#act(() => {
      this.countdown = null;
      if (this.status !== 'playing') return;
      if (this.isLive) this.game.releaseAll();
      this.#setStatus('paused');
      this.#announce('game-pause', { reason });
    });
  }

  /** A pause that nobody asked for. Tests under a manual clock are spared it. */
  interrupt(reason: PauseReason): void {
    if (!this.#clock.isManual) this.pause(reason);
  }

  resume(): void {
    this.#act(() => {
      if (this.status !== 'paused') return;
      this.#setStatus('playing');
      // A restored game may hold buttons that nobody is pressing.
      if (this.isLive) this.game.releaseAll();
      this.#announce('game-resume', {});
    });
  }

  stop(): void {
    this.#act(() => {
      if (this.isInProgress) this.game.stop();
      if (this.hasBegun) this.#setStatus('over');
    });
  }

  /** `age` is how many milliseconds ago the player acted. */
  input(gesture: Gesture, action: Action, age?: number): void {
    this.#act(() => this.isLive && this.game.input(gesture, action), age);
  }

  undo(): void {
    this.#act(() => {
      if (this.driver.playback || !this.game.canUndo) return;
      this.game.undo();
      if (this.status === 'over') this.#setStatus('playing');
    });
  }

  seek(ms: number): void {
    this.#act(() => {
      if (!this.driver.playback || Number.isNaN(ms)) return;
      this.driver.playback.seek(ms);
      if (this.status !== 'playing') this.#setStatus('paused');
    });
  }

  /** Makes `game` the current one, paused. */
  restore(game: RecordedGame): void {
    this.#act(() => {
      this.#startsWhenLoaded = false;
      this.#adopt(new PlayerDriver(game), 'paused');
    });
  }

  reportError(message: string): void {
    this.#act(() => {
      if (message !== this.plan.error) this.notice = message;
      this.events.push('game-error', { message });
    });
  }

  /** Every change goes through here: catch up with the clock, change, sleep, then tell subscribers and listeners. */
  #act(change: () => unknown, age?: number): void {
    this.#ticker.sync(age);
    this.#followTime();
    try {
      change();
    } finally {
      this.#followTime();
      this.#ticker.run(this.#isAttached || this.#clock.isManual ? this.#ticking : null, this.#clock);
      this.#onChange();
      this.events.deliver();
    }
  }

  get #ticking(): Ticking | null {
    if (this.status === 'playing') return this.driver;
    return this.status === 'ready' ? (this.countdown ?? (this.#isDemoAwake ? this.demo : null)) : null;
  }

  #followTime(): void {
    if (this.countdown?.count === 0) this.#start(false);
    if (this.hasBegun && this.driver.isFinished) this.#setStatus('over');
  }

  #prepare(): void {
    this.#adopt(this.plan.createDriver(), this.plan.isLoading ? 'loading' : 'ready');
    if (this.#startsWhenLoaded) this.#start(false);
  }

  #adopt(driver: Driver, status: Status): void {
    this.driver = driver;
    this.countdown = this.notice = null;
    this.status = status;
    for (const name of GAME_EVENT_NAMES) driver.game.on(name, (detail) => this.#announce(name, detail));
  }

  #start(isByPlayer: boolean): void {
    this.#startsWhenLoaded = this.plan.isLoading;
    if (this.plan.isLoading || this.plan.error) return;
    const { options, mode, state } = this.game;
    const countsDown = isByPlayer && mode.race && !this.driver.playback;
    this.countdown = countsDown ? (this.countdown ?? new Countdown()) : null;
    if (countsDown) return;
    this.#setStatus('playing');
    this.#announce('game-start', {
      seed: options.seed,
      rules: options.rules,
      mode: options.mode,
      level: state.scorer.level,
    });
    // A starting board may leave no room for the first piece. This lets the game say so.
    this.driver.advance(0);
  }

  #setStatus(status: Status): void {
    if (status !== this.status) this.notice = null;
    this.status = status;
  }

  #announce<Name extends keyof SessionEvents>(name: Name, detail: SessionEvents[Name]): void {
    if (!this.driver.playback) this.events.push(name, detail);
  }
}
