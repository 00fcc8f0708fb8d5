import type { Action, Gesture } from '../../core/engine/actions.js';
import { EventQueue } from '../../core/game/event-queue.js';
import type { RecordedGame } from '../../core/game/recorded-game.js';
import { systemClock, type Clock } from './clock.js';
import type { PauseReason, SessionEvents, Status, VersusEvents } from './events.js';
import { takeLook } from './looks.js';
import { PHASES, type Ability, type Phase } from './phases.js';
import type { Plan } from './plan.js';
import { Countdown, hasTwoSeats, type OwnPlay, type Play, type PlayEvent } from './play.js';
import type { Playback } from './playback.js';
import type { SessionHost } from './session-host.js';
import { Ticker, type Ticking } from './ticker.js';

/** Runs one element's games from the ready screen to the result. `PHASES` says which calls act in each phase. */
export class Session {
  phase: Phase = 'ready';
  plan!: Plan;
  /** The player's own game or match. A replay may be shown in its place. */
  own!: OwnPlay;
  playback: Playback | null = null;
  /** The replay is shown over the player's result, and leads back to it. */
  isReviewing = false;
  /** The bot that plays behind the ready screen. Set it inside `act`, so that the ticker follows. */
  attract: (Ticking & { readonly game: RecordedGame }) | null = null;
  /** It is kept from one replay to the next, so that watching again goes at the speed that was chosen. */
  playbackSpeed = 1;
  /** Why the game was last paused. It is `player` for one that was restored. */
  pauseReason: PauseReason = 'player';
  /** The player has pressed a button in `own` in this element. A game that a page only shows has not been played. */
  wasPlayed = false;
  /** The countdown that began most recently. */
  countdown?: Countdown;
  readonly events = new EventQueue<SessionEvents & VersusEvents & { say: string[] }>();
  readonly ticker = new Ticker(() => this.sync());

  readonly #host: SessionHost;
  #clock = systemClock;

  /** Call `configure` before anything else. */
  constructor(host: SessionHost) {
    this.#host = host;
  }

  /** What is on the screen. */
  get play(): Play {
    return this.playback ?? this.own;
  }

  /** The game of the first seat. */
  get game(): RecordedGame {
    return this.play.games[0];
  }

  get status(): Status {
    return PHASES[this.phase].status;
  }

  get hasBegun(): boolean {
    return this.status !== 'loading' && this.status !== 'ready';
  }

  /** Unlike `status`, this is `false` during the countdown after a pause. */
  get isPaused(): boolean {
    return this.status === 'paused' && !this.allows('pause');
  }

  /** The number on the screen, or 0. */
  get count(): number {
    return (this.allows('press') && this.#ticking!.count) || 0;
  }

  allows(ability: Ability): boolean {
    if (!PHASES[this.phase].allows.includes(ability)) return false;
    if (ability === 'move') return !this.play.isResting;
    return ability !== 'pause' || this.play.canPause;
  }

  /** Brings the game up to the present. */
  sync(): void {
    this.act(() => {});
  }

  configure(plan: Plan, clock: Clock): void {
    this.act(() => {
      const isNew = plan.id !== this.plan?.id;
      this.plan = plan;
      this.#clock = clock;
      // A result stays on the screen, unless the page has a replay to show.
      const hasResult = this.phase === 'over' || this.isReviewing;
      if (isNew && (hasResult ? plan.isReplay : this.allows('replan'))) this.#prepare();
    });
  }

  /** Drops the current game, and shows the ready screen. */
  reset(event: 'dropped' | 'shelved' = 'dropped'): void {
    this.act(() => {
      if (this.allows('save')) this.tell(event);
      if (this.hasBegun || this.phase === 'countdown') this.#prepare();
    });
  }

  /** Begins the game that is ready. A race that the player starts gets a countdown. */
  begin(isByPlayer: boolean): void {
    this.#actIf('start', () => {
      if (this.hasBegun) this.#prepare();
      if (this.playback) this.phase = 'replay-playing';
      else if (this.phase === 'ready' && isByPlayer && this.game.mode.race) this.#countDown('countdown');
      else if (this.phase === 'ready' || (this.phase === 'countdown' && !isByPlayer)) this.#startPlaying();
    });
  }

  pause(reason: PauseReason): void {
    this.#actIf('pause', () => {
      if (this.playback) this.phase = 'replay-paused';
      else if (this.phase === 'countdown') this.phase = 'ready';
      else if (this.phase === 'resuming') this.phase = 'paused';
      else {
        for (const game of this.play.games) game.releaseAll();
        this.phase = 'paused';
        this.pauseReason = reason;
        this.tell('paused');
        this.events.push('game-pause', { reason });
      }
    });
  }

  /**
   * Pauses for a reason of the browser's, such as lost focus. Under a manual clock it does nothing, so tests are not
   * disturbed.
   */
  interrupt(reason: PauseReason): void {
    if (!this.#clock.isManual) this.pause(reason);
  }

  /** A race that the player resumes gets a countdown, unless the rest between two rounds is about to bring one. */
  resume(isByPlayer?: boolean): void {
    this.#actIf('resume', () => {
      // What is left of a round's own countdown may be too short to get ready in, so a whole one takes its place.
      while (isByPlayer && this.own.count) this.own.advance(this.own.idleTime);
      if (this.playback?.isFinished) this.#endPlayback();
      else if (this.playback) this.phase = 'replay-playing';
      else if (isByPlayer && this.game.mode.race && !this.own.isResting) this.#countDown('resuming');
      else this.#playOn();
    });
  }

  stop(): void {
    this.#actIf('stop', () => {
      if (this.playback) this.#endPlayback();
      else if (this.phase === 'countdown') this.phase = 'ready';
      else this.own.stop?.();
    });
  }

  /** `age` is how many milliseconds ago the player acted. */
  input(gesture: Gesture, action: Action, age: number = 0, seat: number = 0): void {
    const apply = (): void => {
      if (gesture !== 'release') this.tell('played');
      this.play.input?.(seat, gesture, action);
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
      // A review that plays to its end closes, but one that is moved there stays open.
      if (this.phase !== 'replay-playing' || this.playback!.isFinished) this.phase = 'replay-paused';
    });
  }

  /** Shows a replay over the result or the ready screen. Its end, or `stop`, leads back there. */
  review(playback: Playback): void {
    this.#actIf('review', () => {
      this.#show(playback, 'replay-playing');
      this.isReviewing = true;
    });
  }

  /** Makes `play` the current one, paused, or shows its result. */
  restore(play: OwnPlay): void {
    this.act(() => {
      if (this.allows('save')) this.tell('shelved');
      this.#adopt(play, play.isFinished ? 'over' : 'paused');
      this.pauseReason = 'player';
      this.tell('restored');
    });
  }

  /** Wraps each change to the session: it catches up with the clock first, and then sleeps until something is next due. */
  act(change: () => unknown, age?: number): void {
    this.#host.change(() => {
      this.ticker.sync(age);
      this.#moveOn();
      try {
        change();
      } finally {
        this.#moveOn();
        const canRun = this.#host.environment.isAttached || this.#clock.isManual;
        this.ticker.run(canRun ? this.#ticking : null, this.#clock);
      }
    });
  }

  tell(event: PlayEvent): void {
    this.wasPlayed ||= event === 'played' || event === 'undone';
    this.#host.handlePlayEvent(event);
  }

  /** The phase is asked only after catching up, because the game may have ended in the meantime. */
  #actIf(ability: Ability, change: () => unknown, age?: number): void {
    this.act(() => this.allows(ability) && change(), age);
  }

  get #ticking(): (Ticking & Pick<Play, 'count'>) | null {
    if (this.status === 'playing') return this.play;
    if (this.phase === 'countdown' || this.phase === 'resuming') return this.countdown!;
    return this.phase === 'ready' && this.#host.environment.isInView ? this.attract : null;
  }

  /** Leaves a phase that has run its course. A round's review stays open, since its result may not be the match's. */
  #moveOn(): void {
    if (this.phase === 'countdown' && this.count === 0) this.#startPlaying();
    if (this.phase === 'resuming' && this.count === 0) this.#playOn();
    if (!this.allows('stop') || !this.hasBegun || !this.play.isFinished) return;
    if (!this.playback) {
      this.phase = 'over';
      this.tell('ended');
    } else if (this.isReviewing && hasTwoSeats(this.play)) this.phase = 'replay-paused';
    else if (!this.isReviewing || this.status === 'playing') this.#endPlayback();
  }

  #endPlayback(): void {
    if (this.isReviewing && !this.own.isFinished) return this.#prepare();
    this.phase = this.isReviewing ? 'over' : 'replay-over';
    if (this.isReviewing) this.playback = null;
    this.isReviewing = false;
  }

  #prepare(): void {
    const { playback, isLoading, error } = this.plan;
    this.#adopt(this.#host.createPlay(), isLoading ? 'loading' : error ? 'broken' : 'ready');
    if (playback) this.#show(playback.rewind(), 'replay-ready');
    this.tell('prepared');
  }

  #show(playback: Playback, phase: Phase): void {
    playback.speed = this.playbackSpeed;
    this.playback = playback;
    this.phase = phase;
  }

  #adopt(play: OwnPlay, phase: Phase): void {
    this.own = play;
    this.phase = phase;
    this.playback = null;
    this.isReviewing = this.wasPlayed = false;
  }

  #countDown(phase: 'countdown' | 'resuming'): void {
    this.countdown = new Countdown(phase === 'countdown' || takeLook(this.game));
    this.phase = phase;
  }

  #playOn(): void {
    this.phase = 'playing';
    // A restored game may hold buttons that nobody is pressing.
    for (const game of this.play.games) game.releaseAll();
    this.events.push('game-resume', {});
  }

  #startPlaying(): void {
    const { seed, rules, mode } = this.game.options;
    this.phase = 'playing';
    this.tell('begun');
    this.events.push('game-start', { seed, rules, mode, level: this.game.state.scorer.level });
    // A starting board may leave no room for the first piece. This lets the game say so.
    this.own.advance(0);
  }
}
