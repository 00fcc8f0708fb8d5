import { ACTIONS, HELD_ACTIONS, type Action, type Gesture } from '../engine/actions.js';
import type { Presentation } from '../engine/rule-set.js';
import type { Lock } from '../engine/scorer.js';
import type { GameObserver, Move, TimedGame } from '../engine/timed-game.js';
import { splitDuration } from '../formats/durations.js';
import { InputLog, type Input } from '../formats/input-log.js';
import { GAME_VERSION, MAX_INPUT_BYTES, MAX_TIME, writeReplayText } from '../formats/replay-text.js';
import { quote, refuse, toJson } from '../formats/values.js';
import { MODES, type Mode } from '../modes/modes.js';
import type { RuleSetRevision } from '../rules/rule-sets.js';
import { garbageOfNote, noteOfGarbage, requireGarbage } from './added-garbage.js';
import { EventQueue } from './event-queue.js';
import { GAME_EVENT_NAMES, queueGameOver, queueLockEvents, type GameEvents } from './events.js';
import type { Game } from './game.js';
import { withSeed, type ResolvedOptions, type SeededOptions } from './options.js';
import { recordedOptions } from './recorded-options.js';
import { toSetup } from './setup.js';
import { takeSnapshot, type Snapshot } from './snapshot.js';
import { UndoHistory, type Moment } from './undo-history.js';

/** A game that writes down its inputs. Replays, saved games and undo all come from playing them again. */
export class RecordedGame implements Game, GameObserver {
  readonly options: SeededOptions;
  readonly ruleSet: RuleSetRevision;
  readonly mode: Mode;
  /** Read it, but act through this class, or the replay will not match. Undo replaces it. */
  state: TimedGame;
  /** The fraction of a millisecond that `advance` has left over. */
  carry = 0;
  assisted = false;
  /** Whether `addGarbage` or an opponent has added garbage. */
  hasAddedGarbage = false;
  /** Hears every move and lock as it happens, except during an undo. Sound and the checks of a replay use it. */
  observer: GameObserver | null = null;

  readonly #events = new EventQueue<GameEvents>();
  #log = new InputLog();
  /** Only the modes with undo have one. */
  #history?: UndoHistory;
  #hasAnnouncedEnd = false;
  #isUndoing = false;

  constructor(options: ResolvedOptions, ruleSet: RuleSetRevision) {
    this.options = withSeed(options);
    this.ruleSet = ruleSet;
    this.mode = MODES[options.mode];
    const setup = toSetup(this.options, ruleSet.rules);
    this.state = new setup.rules.timing(setup, this);
    if (this.mode.turnBased) this.#history = new UndoHistory(this.moment);
  }

  get time(): number {
    return this.state.time;
  }

  get hasEnded(): boolean {
    return !!this.state.endReason;
  }

  get presentation(): Presentation {
    return this.state.rules.presentation;
  }

  /** Whether the screen shows the game's clock. */
  get isTimed(): boolean {
    return !!this.mode.race || this.options.timeLimit !== null;
  }

  /** The bytes in the input log, which grow with every input. */
  get logSize(): number {
    return this.#log.size;
  }

  get hasInputs(): boolean {
    return this.logSize > 0;
  }

  get canUndo(): boolean {
    return this.#history?.isEmpty === false;
  }

  get moment(): Moment {
    return { state: this.state.copy(this), log: this.#log.end, hasAddedGarbage: this.hasAddedGarbage };
  }

  /** Milliseconds until the game next changes by itself. */
  get idleTime(): number {
    return Math.min(this.state.nextDeadline, MAX_TIME) - this.time;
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
      this.#history?.offer(this);
      this.#log.append(gesture, action, this.time);
      this.state.input(gesture, action);
    }
    this.#finishStep();
  }

  addGarbage(rows: number, hole?: number): void {
    requireGarbage(rows, hole, this.options.columns);
    this.queueGarbage(rows, hole);
    this.#finishStep();
  }

  /** Applies one input of a replay. The game must already have reached the input's time. */
  apply(input: Input): void {
    if ('note' in input) this.addGarbage(...garbageOfNote(input.note));
    else this.input(input.gesture, input.action);
  }

  releaseAll(): void {
    for (const action of HELD_ACTIONS) this.release(action);
  }

  advance(ms: number): void {
    let left: number;
    [left, this.carry] = splitDuration(ms, this.carry);
    // One deadline at a time, so that a listener sees the moment of its event, and may act in it.
    do {
      const step = Math.min(left, this.idleTime);
      left -= step;
      this.state.advance(step);
      this.#finishStep();
    } while (left > 0 && !this.hasEnded);
  }

  /** Lets cleared rows leave and any other delay pass, so that the next piece is in play. */
  finishClearing(): void {
    while (!this.state.falling && !this.hasEnded) this.advance(this.idleTime);
  }

  stop(): void {
    if (!this.hasEnded) this.state.end('stopped');
    this.#finishStep();
  }

  undo(): void {
    if (!this.canUndo) return;
    const [from, to] = this.#history!.takeBack();
    const inputs = this.#log.inputsAfter(from.log).filter(({ size }) => size <= to.size);
    this.assisted = true;
    this.returnTo(from);
    // The player has seen and heard these inputs already.
    this.#isUndoing = true;
    for (const input of inputs) {
      this.advance(input.time - this.time);
      this.apply(input);
    }
    this.releaseAll();
    this.finishClearing();
    this.#isUndoing = false;
  }

  /** Jumps to a `moment` that was taken from this game. It may be a later one, if no new input has been written since. */
  returnTo({ state, log, hasAddedGarbage }: Moment): void {
    this.state = state.copy(this);
    this.#log.returnTo(log);
    this.hasAddedGarbage = hasAddedGarbage;
    this.#hasAnnouncedEnd = !!state.endReason;
    this.carry = 0;
  }

  /**
   * Returns a function that takes back the next input, as if it had never come. The time since then still passes.
   * It does nothing once another input has followed, or if a piece has locked or would have.
   */
  checkpoint(): () => void {
    const before = this.moment;
    const isUnchanged = ({ scorer, endReason }: TimedGame): boolean =>
      scorer.pieces === before.state.scorer.pieces && !endReason;
    return () => {
      if (!isUnchanged(this.state) || this.#log.inputsAfter(before.log).length !== 1) return;
      const state = before.state.copy({ moved() {}, locked() {} });
      state.advance(this.time - state.time);
      if (isUnchanged(state)) this.returnTo({ ...before, state });
    };
  }

  /** Whether this game has the options and all the inputs of `earlier`, and so is a continuation of it. */
  continues(earlier: RecordedGame): boolean {
    const { bytes } = this.#log;
    const hasItsInputs = earlier.#log.bytes.every((byte, index) => byte === bytes[index]);
    return hasItsInputs && this.time >= earlier.state.time && toJson(this.options) === toJson(earlier.options);
  }

  clone(): RecordedGame {
    const copy = new RecordedGame(this.options, this.ruleSet);
    copy.#log = this.#log.copy();
    copy.#history = this.#history?.copy();
    copy.returnTo(this.moment);
    copy.carry = this.carry;
    copy.assisted = this.assisted;
    return copy;
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.state);
  }

  getReplay(): string {
    const { time, endReason } = this.state;
    return writeReplayText({
      version: GAME_VERSION,
      options: recordedOptions(this.options),
      revision: this.ruleSet.revision,
      time,
      carry: endReason ? 0 : this.carry,
      stopped: endReason === 'stopped',
      assisted: this.assisted,
      inputs: this.#log.bytes,
    });
  }

  moved(move: Move): void {
    if (!this.#isUndoing) this.observer?.moved(move);
  }

  locked(lock: Lock): void {
    this.#history?.noteLock(this.#log.end);
    if (this.#isUndoing) return;
    this.observer?.locked(lock);
    if (this.#events.hasListeners) queueLockEvents(this.#events, lock);
  }

  /** Whether the input would change anything. A bad action throws. */
  protected takesInput(gesture: Gesture, action: Action): boolean {
    if (!ACTIONS.includes(action)) refuse(`Bad action ${quote(action)}: expected one of ${ACTIONS.join(', ')}.`);
    return !this.hasEnded && (gesture === 'tap' || this.state.isHeld(action) === (gesture === 'release'));
  }

  protected queueGarbage(rows: number, hole?: number): void {
    if (this.hasEnded) return;
    this.hasAddedGarbage = true;
    this.#log.appendNote(noteOfGarbage(rows, hole), this.time);
    this.state.garbage.add(rows, hole);
  }

  #finishStep(): void {
    const { state } = this;
    // The game stops at the limits of the format, so that its replay can always be read.
    const isFull = state.time >= MAX_TIME || this.#log.size >= MAX_INPUT_BYTES;
    if (isFull && !state.endReason) state.end('stopped');
    if (state.endReason && !this.#hasAnnouncedEnd) {
      this.#hasAnnouncedEnd = true;
      if (!this.#isUndoing && this.#events.hasListeners) queueGameOver(this.#events, this);
    }
    if (!this.#isUndoing) this.#events.deliver();
  }
}
