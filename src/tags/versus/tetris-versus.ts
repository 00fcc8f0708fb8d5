// Every page with a game defines this tag too, so the element is only its interface. The view loads on demand.
import { html, type TemplateResult } from 'lit';
import { importChunk } from '../../browser/loading/import-chunk.js';
import type { Action } from '../../core/engine/actions.js';
import { isUnset } from '../../core/formats/values.js';
import { requireOptions } from '../../core/game/options.js';
import { RecordedGame } from '../../core/game/recorded-game.js';
import type { Snapshot } from '../../core/game/snapshot.js';
import { en, type Messages } from '../../i18n/en.js';
import type { SeatNumber } from '../../core/round/round.js';
import type { Clock } from '../../store/session/clock.js';
import type { Status } from '../../store/session/events.js';
import {
  PageSettings,
  type Opponent,
  type OwnBot,
  type Theme,
  type TouchControls,
} from '../../store/settings/page-settings.js';
import type { VersusSnapshot } from './snapshot.js';
import { bundledFeatures } from '../../ui/features.js';
import { dispatch, showStatus } from '../../ui/page-events.js';
import { PortableElement } from '../../ui/portable-element.js';
import { defineProperties, settingsByAttribute, takeEarlyProperties } from '../../ui/attributes.js';
import { versusRoomStyles } from './styles.js';
import type { VersusView } from './match/versus-view.js';

// prettier-ignore
const NAMES = [
  'opponent', 'botLevel', 'wins', 'seed', 'replay', 'theme', 'touchControls', 'sound', 'storageKey', 'messages', 'bot', 'clock',
] as const;
const ATTRIBUTES = settingsByAttribute(NAMES);

export type VersusSettingName = (typeof NAMES)[number];
type ViewModule = typeof import('./match/versus-view.js');

/**
 * Two wells that send each other garbage.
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
  static override styles = versusRoomStyles;

  /**
   * `player` is for two people, on one keyboard or on gamepads.
   * @attr opponent
   * @default 'bot'
   */
  declare opponent: Opponent;
  /**
   * From 1, which a beginner beats, to 10. It also sets the pace of the page's own `bot`.
   * @attr bot-level
   * @default 3
   */
  declare botLevel: number;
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
   * Sound starts on. It is never heard before a player acts.
   * @attr sound
   * @default false
   */
  declare sound: boolean;
  /**
   * Settings and the match in progress are kept under this name. Without it, nothing is stored.
   * @attr storage-key
   */
  declare storageKey: string | null;
  /**
   * Any of the element's texts, as for the game. The attribute is JSON.
   * @attr messages
   */
  declare messages: Partial<Messages>;
  /** The page's own opponent. It is given a copy of its game, and gives one of `findPlacements(game)`. */
  declare bot: OwnBot | null;
  /** Set a `ManualClock` to run the match in a test without waiting. */
  declare clock: Clock;

  readonly #page = new PageSettings();
  readonly #internals = this.attachInternals();
  #view?: VersusView;
  #loading?: Promise<void>;
  #hasFailed = false;
  /** The calls that came before the view. */
  #calls: ((view: VersusView) => void)[] = [];

  static {
    defineProperties(
      this.prototype,
      NAMES,
      (versus, name) => versus.#read(name),
      (versus, name, value) => versus.#set(name, value),
    );
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES.keys()];
  }

  /** As for the game. It is `playing` from the first round to the last, also between them. */
  get status(): Status {
    return this.#view?.status ?? (this.#hasFailed ? 'ready' : 'loading');
  }

  /** Resolves when the status is no longer `loading`. */
  get loaded(): Promise<void> {
    return this.#load().then(() => this.#view?.loaded);
  }

  /** Begins a match, when the status is `ready` or `over`. A saved match comes first, paused. While it is `loading`, calls are remembered. */
  start(): void {
    this.#retry();
    this.#call(({ store }) => store.starter.start(false));
  }

  /** Drops the current match, with no `match-over`, and begins another. */
  restart(): void {
    this.#retry();
    this.#call(({ store }) => store.starter.restart(false));
  }

  /** Pauses both seats. */
  pause(): void {
    this.#call(({ store }) => store.starter.pause());
  }

  /** Goes on with a paused match. */
  resume(): void {
    this.#call(({ store }) => store.starter.resume());
  }

  /** Holds a button of one seat down. */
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
    const empty = (): Snapshot => new RecordedGame(requireOptions({ rules: 'guideline', seed: '0' })).snapshot();
    return this.#view?.snapshot() ?? { status: this.status, wins: [0, 0], games: [empty(), empty()] };
  }

  /** Gives the match the keys. */
  override focus(options?: FocusOptions): void {
    this.#call((view) => {
      if (this.isConnected) this.performUpdate();
      view.focus(options);
    });
  }

  override attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    this.#set(ATTRIBUTES.get(attribute)!, value);
  }

  override connectedCallback(): void {
    takeEarlyProperties(this, NAMES);
    super.connectedCallback();
    void this.#load();
  }

  protected override render(): TemplateResult {
    const { touchControls, messages } = this.#page.values;
    const { loadFailed, retry } = { ...en, ...messages };
    const failure = html`<p role="alert">
      ${loadFailed} <button part="button" @click=${this.#retry}>${retry}</button>
    </p>`;
    return html`<div class="room">
      <div class="sizer ${touchControls}"></div>
      ${this.#hasFailed ? failure : this.#view}
    </div>`;
  }

  #read(name: VersusSettingName): unknown {
    const { given, values } = this.#page;
    if (name !== 'seed') return values[name];
    return isUnset(given.seed) ? null : given.seed;
  }

  #set(name: VersusSettingName, value: unknown): void {
    this.#page.set(name, value);
    this.#view?.store.set(name, value);
    this.requestUpdate();
  }

  #call(call: (view: VersusView) => void): void {
    void this.#load();
    if (this.#view) call(this.#view);
    else if (!this.#hasFailed) this.#calls.push(call);
  }

  #retry(): void {
    if (this.#hasFailed) this.#loading = undefined;
    this.#hasFailed = false;
    void this.#load();
  }

  #load(): Promise<void> {
    if (this.#loading) return this.#loading;
    const bundled = bundledFeatures.get('versus') as ViewModule | undefined;
    this.#loading = bundled
      ? Promise.resolve()
      : importChunk(() => import('./match/versus-view.js')).then(
          (code) => this.#attach(code),
          () => this.#fail(),
        );
    if (bundled) this.#attach(bundled);
    else this.#show();
    return this.#loading;
  }

  #attach({ createView }: ViewModule): void {
    const view = (this.#view = createView(this));
    for (const name of NAMES) view.store.set(name, this.#page.given[name]);
    view.store.onScene(() => this.#show());
    for (const call of this.#calls.splice(0)) call(view);
  }

  #fail(): void {
    this.#hasFailed = true;
    this.#calls = [];
    this.#show();
    dispatch(this, 'game-error', { message: 'Could not load the match.' });
  }

  #show(): void {
    this.restorePrototype();
    showStatus(this.#internals, this.#view?.store.session.status ?? this.status);
    this.requestUpdate();
  }
}
