import type { TemplateResult } from 'lit';
import type { Action } from '../../core/engine/actions.js';
import { requireGarbage } from '../../core/game/added-garbage.js';
import type { Snapshot } from '../../core/game/snapshot.js';
import { SESSION_EVENT_NAMES, type Status } from '../../store/session/events.js';
import type { Session } from '../../store/session/session.js';
import { isOff } from '../../store/settings/setting-table.js';
import { stores } from '../../ui/ancestry.js';
import { Announcer } from '../../ui/controllers/announcer.js';
import { reportFaults } from '../../ui/faults.js';
import { askForOnward } from './onward.js';
import { GameProperties } from './properties.js';
import { gameStyles, renderGame } from './view.js';
import { dispatch } from '../../ui/dispatch.js';
import { showStatus, whenLoaded } from '../../ui/status.js';
import { relinkParts } from '../../ui/parts/linkable-part.js';

/**
 * A complete Tetris.
 *
 * @tag tetris-game
 * @slot layout - The page's own arrangement of the parts, in place of the built-in one.
 * @slot ready - The page's own content in the card of the ready screen, above its buttons.
 * @slot paused - The same for the pause screen.
 * @slot over - The same for the result screen.
 *
 * @fires {CustomEvent<GameStartDetail>} game-start - A game began.
 * @fires {CustomEvent<GamePauseDetail>} game-pause - The game was paused, by the player or by itself.
 * @fires {CustomEvent} game-resume - The game went on after a pause.
 * @fires {CustomEvent<PieceLockDetail>} piece-lock - A piece locked.
 * @fires {CustomEvent<LineClearDetail>} line-clear - The piece that locked cleared rows.
 * @fires {CustomEvent<LevelUpDetail>} level-up - The level went up.
 * @fires {CustomEvent<GameOverDetail>} game-over - The game ended. The detail holds its result and its replay.
 * @fires {CustomEvent<GameChangeDetail>} game-change - One of these values changed, by play, undo, restoring or a replay. A mere move fires nothing.
 * @fires {CustomEvent<GameErrorDetail>} game-error - A board, queue, goal or replay cannot be used, or a file did not load.
 * @fires {CustomEvent<StorageErrorDetail>} storage-error - Saving has stopped working. It fires once for each cause, and the game plays on.
 *
 * @csspart board - The well.
 * @csspart next - The panel of next pieces.
 * @csspart hold - The panel of the held piece.
 * @csspart stats - The panel of figures.
 * @csspart controls - The on-screen buttons' container.
 * @csspart toolbar - The pause, mute and undo buttons' container.
 * @csspart overlay - The layer over the well that holds the ready, paused and result screens.
 * @csspart button - Every button.
 *
 * @cssprop --tetris-background - Behind everything.
 * @cssprop --tetris-panel - Panels and buttons.
 * @cssprop --tetris-well - The well.
 * @cssprop --tetris-grid - The lines in the well.
 * @cssprop --tetris-line - Borders.
 * @cssprop --tetris-text - Text, bombs and odd pieces.
 * @cssprop --tetris-accent - The main button, highlights and the focus ring.
 * @cssprop --tetris-on-accent - The text on the main button. The default is the well's colour.
 * @cssprop --tetris-font - The font family.
 * @cssprop --tetris-garbage - Grey cells.
 * @cssprop --tetris-piece-i - The I piece.
 * @cssprop --tetris-piece-o - The O piece.
 * @cssprop --tetris-piece-t - The T piece.
 * @cssprop --tetris-piece-s - The S piece.
 * @cssprop --tetris-piece-z - The Z piece.
 * @cssprop --tetris-piece-j - The J piece.
 * @cssprop --tetris-piece-l - The L piece.
 * @cssprop --tetris-image-i - A `url()` for each cell of the I piece.
 * @cssprop --tetris-image-o - A `url()` for each cell of the O piece.
 * @cssprop --tetris-image-t - A `url()` for each cell of the T piece.
 * @cssprop --tetris-image-s - A `url()` for each cell of the S piece.
 * @cssprop --tetris-image-z - A `url()` for each cell of the Z piece.
 * @cssprop --tetris-image-j - A `url()` for each cell of the J piece.
 * @cssprop --tetris-image-l - A `url()` for each cell of the L piece.
 * @cssprop --tetris-image-garbage - A `url()` for each grey cell.
 * @cssprop --tetris-image-well - A `url()` that lies behind the well.
 *
 * @cssstate loading - The code for a fumen, a replay or, under the loader, another option is on its way, or a drill is looking for a queue.
 * @cssstate ready - No game has begun.
 * @cssstate playing - A game is running.
 * @cssstate paused - The game is paused.
 * @cssstate over - The game has ended.
 */
export class TetrisGame extends GameProperties {
  static override styles = gameStyles;

  readonly #store = stores.get(this)!;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id'];
  }

  constructor() {
    super();
    const store = this.#store;
    const internals = this.attachInternals();
    this.addController(new Announcer(this, store));
    reportFaults(store, 'tetris-game');
    askForOnward(store, this);
    store.onScene(() => showStatus(internals, store.session.status));
    for (const name of SESSION_EVENT_NAMES) store.session.events.on(name, (detail) => dispatch(this, name, detail));
  }

  /** The session, with all that the page has set until now applied to it. */
  get #session(): Session {
    this.#store.applyPendingSettings();
    return this.#store.session;
  }

  /** The current game's score. */
  get score(): number {
    return this.#session.game.state.scorer.score;
  }

  /** The lines that the current game has cleared. */
  get lines(): number {
    return this.#session.game.state.scorer.lines;
  }

  /** The current game's level. */
  get level(): number {
    return this.#session.game.state.scorer.level;
  }

  /** `loading`, `ready`, `playing`, `paused` or `over`. CSS can match it with `:state()`. */
  get status(): Status {
    return this.#session.status;
  }

  /** Resolves when the status is no longer `loading`. Only a fumen `board`, a pattern as the `queue` or a `replay` has to load, but under the loader any option may. */
  get loaded(): Promise<void> {
    return whenLoaded(this.#store);
  }

  /**
   * Begins a game, when the status is `ready` or `over`. At the first start, a saved game comes first, paused.
   * While the status is `loading`, the call is remembered, and so is a `pause()` or `stop()` after it.
   */
  start(): void {
    this.#store.starter.start(false);
  }

  /** Drops the current game, with no `game-over`, and begins another. */
  restart(): void {
    this.#store.starter.restart(false);
  }

  /** Drops the current game, with no `game-over`, and shows the ready screen. */
  reset(): void {
    this.#store.starter.reset();
  }

  /** Pauses a game that is being played. */
  pause(): void {
    this.#store.starter.setPaused(true);
  }

  /** Goes on with a paused game. */
  resume(): void {
    this.#store.starter.setPaused(false);
  }

  /** Ends the game with the reason `stopped`. */
  stop(): void {
    this.#session.stop();
    this.#store.starter.cancel();
  }

  /** Holds a button down, as the player would. */
  press(action: Action): void {
    this.#session.input('press', action);
  }

  /** Lets a held button go. */
  release(action: Action): void {
    this.#session.input('release', action);
  }

  /** Presses and releases a button, with no time passing. */
  tap(action: Action): void {
    this.#session.input('tap', action);
  }

  /** Takes back the last piece in `zen` and `puzzle`, also when the game is over. */
  undo(): void {
    this.#session.undo();
  }

  /**
   * Queues 1 to 100 rows of garbage in a game that is being played or is paused. They share one hole, which the seed
   * places unless you give its column. Bad values throw. Such a game sets no best.
   */
  addGarbage(rows: number, hole?: number): void {
    const session = this.#session;
    requireGarbage(rows, hole, session.game.options.columns);
    session.act(() => session.allows('save') && session.game.addGarbage(rows, hole));
  }

  /** The game at this moment, as plain data. */
  snapshot(): Snapshot<Status> {
    this.#session.sync();
    return { ...this.#session.game.snapshot(), status: this.status };
  }

  /** The game so far as URL-safe text, or `null` before one has begun. */
  getReplay(): string | null {
    this.#session.sync();
    const { hasBegun, isReviewing, own, game } = this.#session;
    if (!hasBegun) return null;
    return isReviewing ? own.save() : game.getReplay();
  }

  /** Makes that game the current one, paused. Bad text gives a `game-error`, and the current game stays. */
  restore(replay: string): void {
    const { starter, kind, features } = this.#store;
    starter.restore(() => kind.adopt!(features.code.options!.restoreGame(replay)));
  }

  /** Shows that moment of the `replay`, in milliseconds. */
  seek(ms: number): void {
    this.#session.seek(Number(ms));
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'id') relinkParts();
    // To the browser, any value of `autofocus` means "on".
    if (name === 'autofocus' && value && isOff(value)) this.autofocus = false;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    relinkParts();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    relinkParts();
  }

  protected override render(): TemplateResult {
    return renderGame(this.#store, this);
  }
}
