import { ACTIONS, HELD_ACTIONS, type Action, type Gesture } from '../engine/actions.js';
import type { Presentation } from '../engine/rule-set.js';
import type { Lock } from '../engine/scorer.js';
import { TimedGame, type GameObserver, type Move } from '../engine/timed-game.js';
import { splitDuration } from '../formats/durations.js';
import { InputLog, readInputs, type Input, type LogPosition } from '../formats/input-log.js';
import { MAX_INPUT_BYTES, MAX_TIME, writeReplayText, type Replay } from '../formats/replay-text.js';
import { quote, refuse, toJson } from '../formats/values.js';
import { MODES, type Mode } from '../modes/modes.js';
import { latestRevision } from '../rules/rule-sets.js';
import { garbageOfNote, noteOfGarbage, requireGarbage } from './added-garbage.js';
import { EventQueue } from './event-queue.js';
import { GAME_EVENT_NAMES, queueGameOver, queueLockEvents, type GameEvents } from './events.js';
import type { Game } from './game.js';
import { withSeed, type ResolvedOptions, type SeededOptions } from './options.js';
import { recordedOptions } from './recorded-options.js';
import { toSetup } from './setup.js';
import { takeSnapshot, type Snapshot } from './snapshot.js';

/** A game that writes down its inputs. Replays, saved games and undo all come from playing them again. */
export class RecordedGame implements Game, GameObserver {
  readonly options: SeededOptions;
  /** Of the rule set. */
  readonly revision: number;
  readonly mode: Mode;
  /** Read it, but act through this class, or the replay will not match. Undo replaces it. */
  state: TimedGame;
  assisted = false;
  /** Garbage was added from outside. */
  hasAddedGarbage = false;
  /** Hears every move and lock as it happens, for sound. */
  observer: GameObserver | null = null;

  readonly #events = new EventQueue<GameEvents>();
  #log = new InputLog();
  /** The end of the log at each lock, in the modes that have undo. */
  #lockPositions: LogPosition[] = [];
  #carry = 0;
  #hasAnnouncedEnd = false;
  #isReplaying = false;

  constructor(options: ResolvedOptions, revision: number = latestRevision(options.rules)) {
    this.options = withSeed(options);
    this.revision = revision;
    this.mode = MODES[options.mode];
    this.state = new TimedGame(toSetup(this.options, revision), this);
  }

  get presentation(): Presentation {
    return this.state.rules.presentation;
  }

  /** The screen shows its clock. */
  get isTimed(): boolean {
    return !!this.mode.race || this.options.timeLimit !== null;
  }

  /** It grows with every input. */
  get logSize(): number {
    return this.#log.bytes.length;
  }

  get hasInputs(): boolean {
    return this.logSize > 0;
  }

  get canUndo(): boolean {
    return this.#lockPositions.length > 0;
  }

  /** Milliseconds until the game next changes by itself. */
  get idleTime(): number {
    return Math.min(this.state.nextDeadline, MAX_TIME) - this.state.time;
  }

  on<Name extends keyof GameEvents>(name: Name, listener: (detail: GameEvents[Name]) => void): () => void {
    if (!GAME_EVENT_NAMES.includes(name)) {
      refuse(`Bad event ${quote(name)}: expected one of ${GAME_EVENT_NAMES.join(', ')}.`);
    }
    if (typeof listener !== 'function') refuse(`Bad listener ${quote(listener)}: expected a function.`);
    return this.#events.on(name, listener);
  }

  press(action: Action): void {
    this.input('press', action);
  }

  release(action: Action): void {
    this.input('release', action);
  }

  tap(action: Action): void {
    this.input('tap', action);
  }

  input(gesture: Gesture, action: Action): void {
    if (this.takesInput(gesture, action)) {
      this.#log.append(gesture, action, this.state.time);
      this.state.input(gesture, action);
    }
    this.#finishStep();
  }

  addGarbage(rows: number, hole?: number): void {
    requireGarbage(rows, hole, this.options.columns);
    this.queueGarbage(rows, hole);
    this.#finishStep();
  }

  /** Does what a replay's input says. Its time must have come. */
  apply(input: Input): void {
    if ('note' in input) this.addGarbage(...garbageOfNote(input.note));
    else this.input(input.gesture, input.action);
  }

  releaseAll(): void {
    for (const action of HELD_ACTIONS) this.release(action);
  }

  advance(ms: number): void {
    let left: number;
    [left, this.#carry] = splitDuration(ms, this.#carry);
    // One deadline at a time, so that a listener sees the moment of its event, and may act in it.
    do {
      const step = Math.min(left, this.idleTime);
      left -= step;
      this.state.advance(step);
      this.#finishStep();
    } while (left > 0 && !this.state.endReason);
  }

  /** Lets cleared rows leave, so that the next piece is in play. */
  finishClearing(): void {
    while (this.state.clearing) this.advance(this.idleTime);
  }

  stop(): void {
    if (!this.state.endReason) this.state.end('stopped');
    this.#finishStep();
  }

  undo(): void {
    if (!this.canUndo) return;
    this.assisted = true;
    this.#rewind(this.#lockPositions.at(-2) ?? { size: 0, time: 0 });
    this.#silently(() => {
      this.releaseAll();
      this.finishClearing();
    });
  }

  /**
   * Gives a function that takes back the next input, as if it had never come. The time since then still passes.
   * It does nothing once another input has followed, or if a piece has locked or would have.
   */
  checkpoint(): () => void {
    const size = this.#log.bytes.length;
    const { time } = this.state;
    const { pieces } = this.state.scorer;
    const isUnchanged = ({ state }: RecordedGame): boolean => state.scorer.pieces === pieces && !state.endReason;
    return () => {
      const { bytes } = this.#log;
      if (!isUnchanged(this) || [...readInputs(bytes.slice(size))].length !== 1) return;
      const without = new RecordedGame(this.options, this.revision);
      without.load({ inputs: bytes.slice(0, size), time });
      without.advance(this.state.time - time);
      if (isUnchanged(without)) this.#rewind({ size, time: this.state.time });
    };
  }

  /** Whether this is `earlier`, played on. */
  continues(earlier: RecordedGame): boolean {
    const hasItsInputs = earlier.#log.bytes.every((byte, index) => byte === this.#log.bytes[index]);
    return hasItsInputs && this.state.time >= earlier.state.time && toJson(this.options) === toJson(earlier.options);
  }

  /** Plays a replay into this game, which must be new. Throws if its inputs do not lead where it says. */
  load({
    inputs,
    time,
    carry = 0,
    stopped,
    assisted = false,
  }: Pick<Replay, 'inputs' | 'time'> & Partial<Replay>): void {
    this.#silently(() => {
      for (const input of readInputs(inputs)) {
        if (input.time > time) refuse('it has inputs after its last moment');
        this.advance(input.time - this.state.time);
        if (this.state.endReason) refuse('it has inputs after the game ended');
        this.apply(input);
      }
      this.advance(time - this.state.time);
      if (this.state.time !== time) refuse('it goes on after the game ended');
      if (stopped) this.stop();
    });
    this.#carry = carry;
    this.assisted = assisted;
  }

  clone(): RecordedGame {
    const { time, endReason } = this.state;
    const copy = new RecordedGame(this.options, this.revision);
    copy.load({
      inputs: this.#log.bytes,
      time,
      carry: this.#carry,
      stopped: endReason === 'stopped',
      assisted: this.assisted,
    });
    return copy;
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.state);
  }

  getReplay(): string {
    const { time, endReason } = this.state;
    return writeReplayText({
      ...recordedOptions(this.options),
      ...(this.hasAddedGarbage && { version: 2 }),
      revision: this.revision,
      time,
      carry: endReason ? 0 : this.#carry,
      stopped: endReason === 'stopped',
      assisted: this.assisted,
      inputs: this.#log.bytes,
    });
  }

  moved(move: Move): void {
    if (!this.#isReplaying) this.observer?.moved(move);
  }

  locked(lock: Lock): void {
    if (this.mode.turnBased) this.#lockPositions.push(this.#log.end);
    if (this.#isReplaying) return;
    this.observer?.locked(lock);
    if (this.#events.hasListeners) queueLockEvents(this.#events, lock);
  }

  /** Whether it would change anything. A bad action throws. */
  protected takesInput(gesture: Gesture, action: Action): boolean {
    if (!ACTIONS.includes(action)) refuse(`Bad action ${quote(action)}: expected one of ${ACTIONS.join(', ')}.`);
    return !this.state.endReason && (gesture === 'tap' || this.state.isHeld(action) !== (gesture === 'press'));
  }

  protected queueGarbage(rows: number, hole?: number): void {
    if (this.state.endReason) return;
    this.hasAddedGarbage = true;
    this.#log.appendNote(noteOfGarbage(rows, hole), this.state.time);
    this.state.garbage.add(rows, hole);
  }

  #rewind({ size, time }: LogPosition): void {
    const inputs = this.#log.bytes.slice(0, size);
    const { assisted, state } = this;
    this.#log = new InputLog();
    this.#lockPositions = [];
    this.#carry = 0;
    this.#hasAnnouncedEnd = this.hasAddedGarbage = false;
    this.state = new TimedGame(state.setup, this);
    this.load({ inputs, time, assisted });
  }

  #silently(play: () => void): void {
    this.#isReplaying = true;
    play();
    this.#isReplaying = false;
  }

  #finishStep(): void {
    const { state } = this;
    // Whatever the game writes, it must be able to read.
    const isFull = state.time >= MAX_TIME || this.#log.bytes.length >= MAX_INPUT_BYTES;
    if (isFull && !state.endReason) state.end('stopped');
    if (state.endReason && !this.#hasAnnouncedEnd) {
      this.#hasAnnouncedEnd = true;
      if (!this.#isReplaying && this.#events.hasListeners) queueGameOver(this.#events, this);
    }
    if (!this.#isReplaying) this.#events.deliver();
  }
}
