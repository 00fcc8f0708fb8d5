// The main scripts define this tag on every page. So this file has only its interface, and the view loads on demand.
import { html, type TemplateResult } from 'lit';
import { codeUpFront, loadFeature } from '../../browser/loading/registry.js';
import type { Action } from '../../core/engine/actions.js';
import { createGame } from '../../core/game/create.js';
import type { Snapshot } from '../../core/game/snapshot.js';
import type { SeatNumber } from '../../core/round/round.js';
import { en, type Messages } from '../../i18n/en.js';
import { languageOf } from '../../i18n/language-of.js';
import { LANGUAGES } from '../../i18n/languages.js';
import type { Clock } from '../../store/session/clock.js';
import type { Status } from '../../store/session/events.js';
import type { TouchControls } from '../../store/settings/page-settings.js';
import type { Theme } from '../../store/settings/setting-table.js';
import { defineAttributes } from '../../ui/attributes.js';
import { dispatch } from '../../ui/dispatch.js';
import { showToFocusTraps } from '../../ui/focus-traps.js';
import { localeOf } from '../../ui/locale.js';
import { showStatus } from '../../ui/status.js';
import { PortableElement } from '../../ui/portable-element.js';
import { hostStyles } from '../../ui/styles/host.js';
import type { createView, VersusView } from './match/view.js';
import type { OnlineMessages } from './online/texts.js';
import { createSettings, VERSUS_SETTINGS, type Opponent, type OwnBot } from './settings.js';
import type { VersusSnapshot } from './snapshot.js';
import { versusRoomStyles } from './styles.js';

type MatchCode = { createView: typeof createView };

/**
 * A match of two wells that send each other garbage, against a bot, at one keyboard or online.
 *
 * @tag tetris-versus
 * @fires {CustomEvent<RoundOverDetail>} round-over - A round ended.
 * @fires {CustomEvent<VersusOverDetail>} match-over - One seat has won enough rounds.
 * @fires {CustomEvent<GameErrorDetail>} game-error - The page's bot failed, a replay cannot be read, or a file did not load.
 * @fires {CustomEvent<StorageErrorDetail>} storage-error - Saving has stopped working.
 * @csspart board - Each well.
 * @csspart next - Each panel of next pieces.
 * @csspart hold - Each panel of the held piece.
 * @csspart stats - The names and the score.
 * @csspart controls - The on-screen buttons' container.
 * @csspart toolbar - The pause and mute buttons' container.
 * @csspart overlay - The layer that holds the screens.
 * @csspart button - Every button.
 */
export class TetrisVersus extends PortableElement {
  static override styles = [hostStyles, versusRoomStyles];

  /**
   * `player` is for two people, on one keyboard or on gamepads. `online` is for a friend on another device, and needs a `server`.
   * @attr opponent
   * @default 'bot'
   */
  declare opponent: Opponent;
  /**
   * The address of the server for online matches. It may be relative. Without it, the page's own origin is used.
   * @attr server
   */
  declare server: string | null;
  /**
   * The name of an online room, of up to 64 characters. Without it, the tag joins the room that the page's address names, or offers to invite a friend.
   * @attr room
   */
  declare room: string | null;
  /**
   * The name that the others in an online room see, of up to 20 characters. Without it, the player is asked.
   * @attr player-name
   */
  declare playerName: string | null;
  /**
   * From 1, which a beginner beats, to 10. It also sets the pace of the page's own `bot`.
   * @attr bot-level
   * @default 3
   */
  declare botLevel: number;
  /**
   * The player picks the bot's level or a second player, and is offered the next level after a win.
   * @attr menu
   * @default false
   */
  declare menu: boolean;
  /**
   * The rounds needed to win, from 1 to 9.
   * @attr wins
   * @default 2
   */
  declare wins: number;
  /**
   * The same seed deals the same rounds. Without one, each match is new.
   * @attr seed
   */
  declare seed: string | number | null;
  /**
   * The replay of a round to show, with playback controls.
   * @attr replay
   */
  declare replay: string | null;
  /**
   * The colours, as for the game.
   * @attr theme
   * @default 'dark'
   */
  declare theme: Theme;
  /**
   * On-screen buttons for the first seat. `auto` shows them on touch devices.
   * @attr touch-controls
   * @default 'auto'
   */
  declare touchControls: TouchControls;
  /**
   * The toolbar has a button that makes the tag fill the screen. `off` removes it.
   * @attr full-screen
   * @default true
   */
  declare fullScreen: boolean;
  /**
   * Sound starts on. It is never heard before a player acts.
   * @attr sound
   * @default false
   */
  declare sound: boolean;
  /**
   * Settings, the pick in the menu and the match in progress are kept under this name. Without it, nothing is stored but the seat in an online room.
   * @attr storage-key
   */
  declare storageKey: string | null;
  /**
   * Any of the element's texts, as for the game. The attribute is JSON.
   * @attr messages
   */
  declare messages: Partial<Messages & OnlineMessages>;
  /** The page's own opponent. It is given a copy of its game, and gives one of `findPlacements(game)`. */
  declare bot: OwnBot | null;
  /** Set a `ManualClock` to run the match in a test without waiting. */
  declare clock: Clock;

  readonly #page = createSettings();
  readonly #internals = this.attachInternals();
  #view?: VersusView;
  /** Unset before the first try to load the view, and after one that failed. */
  #loading?: Promise<void>;
  #failures = 0;
  #translation?: Messages;
  /** The calls that came before the view. */
  #calls: ((view: VersusView) => void)[] = [];

  static {
    defineAttributes(this, VERSUS_SETTINGS, {
      get: (versus, name) => versus.#page.values[name],
      set(versus, name, value) {
        (versus.#view?.store ?? versus.#page).set(name, value);
        versus.requestUpdate();
      },
    });
  }

  /** As for the game. It is `playing` from the first round to the last, also between them. */
  get status(): Status {
    return this.#view?.status ?? (this.#hasFailed ? 'ready' : 'loading');
  }

  /** This player's seat in an online room. It is `null` for a spectator, and outside a room. */
  get seat(): SeatNumber | null {
    return this.#view?.seat ?? null;
  }

  /** Resolves when the status is no longer `loading`. */
  get loaded(): Promise<void> {
    return Promise.resolve(this.#hasFailed || this.#load()).then(() => this.#view?.loaded);
  }

  /** Begins a match, when the status is `ready` or `over`. A saved match comes first, paused. While it is `loading`, calls are remembered. Online, it says that this player is ready. */
  start(): void {
    void this.#load();
    this.#call((view) => view.start());
  }

  /** Drops the current match, with no `match-over`, and begins another. Online, it does what `start()` does. */
  restart(): void {
    void this.#load();
    this.#call((view) => view.start(true));
  }

  /** Pauses both seats. An online match cannot be paused. */
  pause(): void {
    this.#call((view) => view.setPaused(true));
  }

  /** Goes on with a paused match. */
  resume(): void {
    this.#call((view) => view.setPaused(false));
  }

  /** Holds a button of one seat down. Online, this and the next two act on the player's own seat only. */
  press(action: Action, seat: SeatNumber = 0): void {
    this.#view?.input('press', action, seat);
  }

  /** Lets a held button go. */
  release(action: Action, seat: SeatNumber = 0): void {
    this.#view?.input('release', action, seat);
  }

  /** Presses and releases a button, with no time passing. */
  tap(action: Action, seat: SeatNumber = 0): void {
    this.#view?.input('tap', action, seat);
  }

  /** `{ status, wins, games }`: the rounds that each seat has won, and a game's snapshot for each. */
  snapshot(): VersusSnapshot {
    const empty = (): Snapshot => createGame({ rules: 'guideline', seed: '0' }).snapshot();
    return this.#view?.snapshot() ?? { status: this.status, wins: [0, 0], games: [empty(), empty()] };
  }

  /** Gives the match the keys. */
  override focus(options?: FocusOptions): void {
    this.#call((view) => {
      if (this.isConnected) this.performUpdate();
      view.focus(options);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    showToFocusTraps(this, this.signal);
    void this.#load();
  }

  protected override render(): TemplateResult {
    return html`<div class="room">
      <div class="sizer ${this.#page.values.touchControls}"></div>
      ${this.#hasFailed ? this.#renderFailure() : this.#view}
    </div>`;
  }

  /** A browser may be unable to try again, so after two failures it offers a reload too. */
  #renderFailure(): TemplateResult {
    const { loadFailed, retry, reload } = { ...en, ...this.#translation, ...this.#page.values.messages };
    return html`<p role="alert">
      ${loadFailed} <button part="button" @click=${this.#load}>${retry}</button>
      <button part="button" ?hidden=${this.#failures < 2} @click=${() => location.reload()}>${reload}</button>
    </p>`;
  }

  get #hasFailed(): boolean {
    return this.#failures > 0 && !this.#loading;
  }

  #call(call: (view: VersusView) => void): void {
    if (this.#hasFailed) return;
    void this.#load();
    if (this.#view) call(this.#view);
    else this.#calls.push(call);
  }

  #load(): Promise<void> {
    if (this.#loading) return this.#loading;
    const code = codeUpFront<MatchCode>('match');
    this.#loading = code
      ? Promise.resolve()
      : loadFeature<MatchCode>('match', () => import('./match/view.js')).then(
          (loaded) => this.#attach(loaded),
          () => this.#fail(),
        );
    if (code) this.#attach(code);
    else this.#showState();
    return this.#loading;
  }

  #attach({ createView }: MatchCode): void {
    const view = (this.#view = createView(this, this.#page));
    view.store.onScene(() => this.#showState());
    for (const call of this.#calls.splice(0)) call(view);
  }

  #fail(): void {
    this.#failures++;
    this.#loading = undefined;
    this.#calls = [];
    this.#showState();
    dispatch(this, 'game-error', { message: 'Could not load the match.' });
    void this.#translateFailure();
  }

  /** The match would have loaded the language. If that cannot be had either, the failure stays in English. */
  async #translateFailure(): Promise<void> {
    const language = languageOf(localeOf(this));
    const load = LANGUAGES[language];
    this.#translation = load && (await loadFeature<Messages>(`language ${language}`, load).catch(() => undefined));
    this.requestUpdate();
  }

  #showState(): void {
    this.restorePrototype();
    showStatus(this.#internals, this.#view?.store.session.status ?? this.status);
    this.requestUpdate();
  }
}
