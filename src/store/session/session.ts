import type { Action, Gesture } from '../../core/engine/actions.js';
import { EventQueue } from '../../core/game/event-queue.js';
import { GAME_EVENT_NAMES } from '../../core/game/events.js';
import { RecordedGame } from '../../core/game/recorded-game.js';
import { systemClock, type Clock } from './clock.js';
import { Countdown, PlayerDriver, type Driver } from './play.js';
import type { News } from './news.js';
import { PHASES, type Ability, type Phase } from './phases.js';
import type { Plan } from './plan.js';
import type { Playback } from './playback.js';
import type { PauseReason, SessionEvents, Status, VersusEvents } from './events.js';
import { Ticker, type Ticking } from './ticker.js';

export interface SessionOwner {
  /** Runs a change, then tells whoever follows the session, and delivers its events. */
  change(job: () => void): void;
  /** It is called in the middle of a change, so it must not act on the session. */
  hear(news: News, game: RecordedGame): void;
}

/** The life of one element's games. `PHASES` says which calls act in each phase. */
export class Session {
  phase: Phase = 'ready';
  plan!: Plan;
  /** Plays behind the ready screen. */
  attract: Driver | null = null;
  /** It outlasts a playback, so that watching again goes at the speed that was chosen. */
  playbackSpeed = 1;
  /** Why the game was last paused. It is `player` for one that was restored. */
  pauseReason: PauseReason = 'player';
  /** The driver of the finished game whose replay is being shown. */
  reviewed: Driver | null = null;
  readonly events = new EventQueue<SessionEvents & VersusEvents>();
  protected driver!: Driver;

  readonly #owner: SessionOwner;
  readonly #ticker = new Ticker(() => this.sync());
  #countdown = new Countdown();
  #clock = systemClock;
  #isAttached = false;
  #isAttractAwake = false;

  /** Call `configure` before anything else. */
  constructor(owner: SessionOwner) {
    this.#owner = owner;
  }

  get game(): RecordedGame {
    return this.driver.game;
  }

  get games(): readonly RecordedGame[] {
    return this.driver.games ?? [this.game];
  }

  get status(): Status {
    return PHASES[this.phase].status;
  }

  get hasBegun(): boolean {
    return this.status !== 'loading' && this.status !== 'ready';
  }

  /** The number on the screen, or 0. */
  get count(): number {
    return this.phase === 'countdown' ? this.#countdown.count : 0;
  }

  get playback(): Playback | null {
    return this.allows('seek') ? (this.driver as Playback) : null;
  }

  allows(ability: Ability): boolean {
    return PHASES[this.phase].allows.includes(ability);
  }

  /** Brings the game up to the present. */
  sync(): void {
    this.act(() => {});
  }

  requestWake(ms: number): void {
    this.#ticker.requestWake(ms);
  }

  configure(plan: Plan, clock: Clock): void {
    this.act(() => {
      const isNew = plan.id !== this.plan?.id;
      this.plan = plan;
      this.#clock = clock;
      // A result stays on the screen, unless the page has a replay to show.
      const hasResult = this.phase === 'over' || this.reviewed;
      if (isNew && (hasResult ? plan.isReplay : this.allows('replan'))) this.#prepare();
    });
  }

  setAttached(isAttached: boolean): void {
    if (!isAttached) this.pause('detached');
    this.act(() => (this.#isAttached = isAttached));
  }

  setAttract(attract: Driver | null, isAwake: boolean): void {
    this.act(() => {
      this.attract = attract;
      this.#isAttractAwake = isAwake;
    });
  }

  /** Drops the current game, and shows the ready screen. */
  reset(news: 'dropped' | 'shelved' = 'dropped'): void {
    this.act(() => {
      if (this.allows('save')) this.tell(news);
      if (this.hasBegun || this.phase === 'countdown') this.#prepare();
    });
  }

  /** Begins the game that is ready. A race that the player starts gets a countdown. */
  begin(isByPlayer: boolean): void {
    this.#actIf('start', () => {
      if (this.hasBegun) this.#prepare();
      if (this.playback) this.phase = 'replay-playing';
      else if (this.phase === 'ready' && isByPlayer && this.game.mode.race) this.#countDown();
      else if (this.phase === 'ready' || (this.phase === 'countdown' && !isByPlayer)) this.#play();
    });
  }

  pause(reason: PauseReason): void {
    this.#actIf('pause', () => {
      if (this.playback) this.phase = 'replay-paused';
      else if (this.phase === 'countdown') this.phase = 'ready';
      else {
        for (const game of this.games) game.releaseAll();
        this.phase = 'paused';
        this.pauseReason = reason;
        this.tell('paused');
        this.events.push('game-pause', { reason });
      }
    });
  }

  /** A pause that nobody asked for. Tests under a manual clock are spared it. */
  interrupt(reason: PauseReason): void {
    if (!this.#clock.isManual) this.pause(reason);
  }

  resume(): void {
    this.#actIf('resume', () => {
      if (this.playback) this.phase = 'replay-playing';
      else {
        this.phase = 'playing';
        // A restored game may hold buttons that nobody is pressing.
        for (const game of this.games) game.releaseAll();
        this.events.push('game-resume', {});
      }
    });
  }

  stop(): void {
    this.#actIf('stop', () => {
      if (this.playback) this.#endPlayback();
      else if (this.phase === 'countdown') this.phase = 'ready';
      else this.game.stop();
    });
  }

  /** `age` is how many milliseconds ago the player acted. */
  input(gesture: Gesture, action: Action, age?: number, seat: number = 0): void {
    const apply = (): void => {
      if (gesture !== 'release') this.tell('played');
      this.games[seat].input(gesture, action);
    };
    this.#actIf('move', apply, age);
  }

  undo(): void {
    this.#actIf('undo', () => {
      if (!this.game.canUndo) return;
      this.game.undo();
      if (this.phase === 'over') this.phase = 'playing';
      this.tell('undone');
    });
  }

  seek(ms: number, size?: number): void {
    this.#actIf('seek', () => {
      if (Number.isNaN(ms)) return;
      this.playback!.seek(ms, size);
      if (this.phase !== 'replay-playing') this.phase = 'replay-paused';
    });
  }

  setPlaybackSpeed(speed: number): void {
    this.#actIf('seek', () => (this.playback!.speed = this.playbackSpeed = speed));
  }

  /** Shows a replay of the game that has just ended. Its end, or `stop`, leads back to the result. */
  review(playback: Playback): void {
    this.#actIf('review', () => {
      this.reviewed = this.driver;
      this.#show(playback, 'replay-playing');
    });
  }

  /** Makes `game` the current one, paused, or shows its result. */
  restore(game: RecordedGame): void {
    this.act(() => {
      if (this.allows('save')) this.tell('shelved');
      this.#adopt(this.createDriver(game), 'paused');
      if (this.driver.isFinished) this.phase = 'over';
      this.pauseReason = 'player';
      this.tell('restored');
    });
  }

  /** Every change goes through here: catch up with the clock, change, and sleep until something is next due. */
  act(change: () => unknown, age?: number): void {
    this.#owner.change(() => {
      this.#ticker.sync(age);
      this.#moveOn();
      try {
        change();
      } finally {
        this.#moveOn();
        this.#ticker.run(this.#isAttached || this.#clock.isManual ? this.#ticking : null, this.#clock);
      }
    });
  }

  /** For a new game of the plan, or for one that is restored. */
  protected createDriver(game: RecordedGame = new RecordedGame(this.plan.options)): Driver {
    for (const name of GAME_EVENT_NAMES) game.on(name, (detail) => this.events.push(name, detail));
    game.on('piece-lock', () => this.tell('locked'));
    return new PlayerDriver(game);
  }

  protected tell(news: News): void {
    this.#owner.hear(news, this.game);
  }

  /** The phase is asked only after catching up, because the game may have ended in the meantime. */
  #actIf(ability: Ability, change: () => unknown, age?: number): void {
    this.act(() => this.allows(ability) && change(), age);
  }

  get #ticking(): Ticking | null {
    if (this.status === 'playing') return this.driver;
    if (this.phase === 'countdown') return this.#countdown;
    return this.phase === 'ready' && this.#isAttractAwake ? this.attract : null;
  }

  /** Leaves a phase that has run its course. */
  #moveOn(): void {
    if (this.phase === 'countdown' && this.count === 0) this.#play();
    if (!this.allows('stop') || !this.hasBegun || !this.driver.isFinished) return;
    if (!this.playback) {
      this.phase = 'over';
      this.tell('ended');
    } else if (!this.reviewed || this.status === 'playing') this.#endPlayback();
  }

  #endPlayback(): void {
    this.phase = this.reviewed ? 'over' : 'replay-over';
    this.driver = this.reviewed ?? this.driver;
    this.reviewed = null;
  }

  #prepare(): void {
    const { createPlayback, isLoading, error } = this.plan;
    this.reviewed = null;
    if (createPlayback) this.#show(createPlayback(), 'replay-ready');
    else this.#adopt(this.createDriver(), isLoading ? 'loading' : error ? 'broken' : 'ready');
    this.tell('prepared');
  }

  #show(playback: Playback, phase: Phase): void {
    this.driver = Object.assign(playback, { speed: this.playbackSpeed });
    this.phase = phase;
  }

  #adopt(driver: Driver, phase: Phase): void {
    this.reviewed = null;
    this.driver = driver;
    this.phase = phase;
  }

  #countDown(): void {
    this.#countdown = new Countdown();
    this.phase = 'countdown';
  }

  #play(): void {
    const { seed, rules, mode } = this.game.options;
    this.phase = 'playing';
    this.tell('begun');
    this.events.push('game-start', { seed, rules, mode, level: this.game.state.scorer.level });
    // A starting board may leave no room for the first piece. This lets the game say so.
    this.driver.advance(0);
  }
}
