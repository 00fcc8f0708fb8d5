import type { FumenSetup } from '../core/formats/fumen-setup.js';
import { STANDARD_CATALOG, type Catalog } from '../core/game/options.js';
import type { RecordedGame } from '../core/game/recorded-game.js';
import type { PiecePlacement } from '../core/position/placements.js';
import type { Mark } from '../core/position/position.js';
import type { Messages } from '../i18n/en.js';
import { languageOf } from '../i18n/language-of.js';
import { Texts } from '../i18n/texts.js';
import { announceChanges } from './change-event.js';
import { deferred, rememberLast } from './changes.js';
import { Dialogs } from './dialogs.js';
import type { Drill } from './drill.js';
import { INITIAL_ENVIRONMENT, type Environment } from './environment.js';
import { Features, type Feature } from './features.js';
import { Notifier } from './notifier.js';
import { PressGuard } from './press-guard.js';
import { Buttons } from './session/buttons.js';
import type { OwnPlay, PlayEvent } from './session/play.js';
import type { Opening, ReplayReader } from './session/playback.js';
import { Session } from './session/session.js';
import type { Request } from './settings/key-bindings.js';
import type { MenuChoice } from './settings/menu-choice.js';
import type { GameSettings } from './settings/page-settings.js';
import { Player, type Preferences } from './settings/player.js';
import { Settings } from './settings/settings.js';
import { Starter } from './starter.js';
import type { Autosave } from './storage/autosave.js';
import { Bests } from './storage/bests.js';

/** What a tag plays: solo games or matches. */
export interface PlayKind {
  /** The `saveName` of what `create` would make now. */
  readonly saveName: string;
  /** The players by seat, if there are more than the store's one `player`. */
  readonly players?: readonly Player[];
  /** For a replay that is not a solo game's. */
  readonly readReplay?: ReplayReader;
  /** Makes the play that the session's plan describes. */
  create(): OwnPlay;
  /**
   * Lets the tag handle a command itself. It returns whether the press was used, or `undefined` to leave it to the
   * store.
   */
  request?(command: Request): boolean | undefined;
  /** Makes a play of a game that the page has restored. Only a tag with `restore()` has this. */
  adopt?(game: RecordedGame): OwnPlay;
}

/**
 * What each of these features passes to `provide`. The other features define an element, or provide an `attach`
 * function.
 */
export interface FeatureCode {
  options: { catalog: Catalog; restoreGame(text: string): RecordedGame };
  storage: { Autosave: typeof Autosave; restoreGame(text: string): RecordedGame };
  fumen: { readFumenSetup(text: string): FumenSetup };
  drill: { createDrill(store: Store): Drill };
  goals: { shapeMarks(game: RecordedGame): Mark[] };
  replay: { openReplay(store: Store, text: string): Opening };
  [language: `language ${string}`]: Messages;
}

/** The part of the feature `share` that shows a link's replay, and leads on from it to the visitor's own game. */
export interface SharedLink {
  /** Returns whether it has dealt with the player's start. */
  takeStart(): boolean;
}

export type FeatureTable = Readonly<Record<string, Feature<Store>>>;

/** Everything that one tag and its parts share. */
export class Store<Kind extends PlayKind = PlayKind> {
  readonly #notifier = new Notifier(
    () => this.#selectScene(),
    () => this.session.events.deliver(),
  );

  readonly page: GameSettings;
  readonly kind: Kind;
  readonly settings: Settings;
  readonly features: Features<Store, FeatureCode>;
  readonly session: Session = new Session(this);
  readonly buttons = new Buttons(this.session);
  readonly starter: Starter = new Starter(this);
  readonly dialogs = new Dialogs(this.session);
  readonly presses = new PressGuard();
  readonly bests: Bests = new Bests(this);
  /** Sound and looks follow this player's preferences, also when two people play. */
  readonly player = new Player('settings', () => this.page.values.keys);
  /** Everyone whose preferences are stored. */
  readonly allPlayers = [this.player];
  /** It is there once the page has given a `storage-key`, and the code for that has arrived. */
  autosave?: Autosave;
  /** It is there once the page has given a `share-url`, and the code for that has arrived. */
  link?: SharedLink;
  /** It is there once the page has given a pattern as the `queue`, and the code for that has arrived. */
  drill?: Drill;
  /** The button with which a lesson leads on from the puzzle that was just solved. */
  onward?: { label(): string; go(): void };
  environment = INITIAL_ENVIRONMENT;
  /** The cells that a hint marks in the well. */
  marked: Pick<PiecePlacement, 'type' | 'cells'> | null = null;

  /** A page sets its attributes one by one, and they are judged together once it is done. */
  readonly #proceedSoon = deferred(() => this.change(() => this.starter.proceed()));
  #settingsVersion = 1;
  #appliedVersion = 0;
  #texts?: Texts;
  #areTextsStale = true;

  constructor(page: GameSettings, features: FeatureTable, createKind: (store: Store) => Kind) {
    this.page = page;
    this.features = new Features<Store, FeatureCode>(this, features);
    const { code } = this.features;
    const readFumen = rememberLast((text) => code.fumen?.readFumenSetup(text));
    const openReplay = rememberLast((text) => code.replay?.openReplay(this, text));
    this.settings = new Settings(page, () => ({
      handling: this.player.preferences.handling,
      blocker: this.features.blocker,
      drill: (this.drill ??= code.drill?.createDrill(this)),
      catalog: (this.drill ?? code.options)?.catalog ?? STANDARD_CATALOG,
      readFumen,
      openReplay,
    }));
    this.kind = createKind(this);
    this.onScene(() => this.buttons.carryOver());
    announceChanges(this.session, this.#notifier);
    this.#proceedSoon();
  }

  /** While a language loads, the last one stays. If there was none, the texts are empty, so that no English flashes. */
  get texts(): Texts {
    if (!this.#areTextsStale) return this.#texts!;
    const { locale } = this.environment;
    const language = languageOf(locale);
    const name = `language ${language}` as const;
    const isAwaited = this.features.isAwaited(name);
    const texts = new Texts(this.page.values.messages, this.features.code[name], language, locale, isAwaited);
    this.#areTextsStale = false;
    return (this.#texts = (isAwaited && this.#texts) || texts);
  }

  /** The game on the screen, which is the bot's during attract play. */
  get shown(): RecordedGame {
    const { attract, phase, game } = this.session;
    return attract && phase === 'ready' ? attract.game : game;
  }

  /** By seat. */
  get players(): readonly Player[] {
    return this.kind.players ?? [this.player];
  }

  /**
   * Calls `listener` at each change of scene. The scene is everything that the screen depends on, except the moves of a
   * game.
   */
  onScene(listener: () => void, signal?: AbortSignal): void {
    this.#notifier.onScene(listener, signal);
  }

  onPlay(select: () => readonly unknown[], listener: () => void, signal?: AbortSignal): void {
    this.#notifier.onPlay(select, listener, signal);
  }

  /**
   * Every change to the store goes through here. It applies any pending settings before the job, and any new ones after
   * it.
   */
  change(job: () => void): void {
    this.#notifier.change(() => {
      this.#applySettings();
      job();
      this.#applySettings();
      this.dialogs.closeIfOutdated();
    });
  }

  /** For a change to anything that the plan depends on. */
  changeSettings(job: () => void): void {
    this.change(() => {
      job();
      this.settings.forgetPlan();
      this.#settingsVersion++;
    });
  }

  /** Call it before reading the session on the page's behalf. */
  applyPendingSettings(): void {
    if (this.#appliedVersion !== this.#settingsVersion) this.change(() => {});
  }

  /** Takes an attribute or a property from the page. It is applied at the next change. */
  set(name: string, value: unknown): void {
    this.settings.set(name, value);
    this.#settingsVersion++;
    this.#areTextsStale ||= name === 'messages';
    if (name === 'board' || name === 'replay') this.features.retry();
    // A test may advance its clock without touching the element first.
    if (name === 'clock') this.applyPendingSettings();
    this.#proceedSoon();
  }

  setEnvironment(changes: Partial<Environment>): void {
    const names = Object.keys(changes) as (keyof Environment)[];
    this.change(() => {
      if (names.every((name) => this.environment[name] === changes[name])) return;
      this.environment = { ...this.environment, ...changes };
      this.#areTextsStale ||= !!changes.locale;
    });
  }

  setAttached(isAttached: boolean): void {
    this.change(() => {
      const wasFree = !this.features.blocker;
      this.setEnvironment({ isAttached });
      // A feature can delay the game only while the tag is on a page, so the plan may change.
      if (wasFree !== !this.features.blocker) this.changeSettings(() => {});
      if (isAttached) this.session.sync();
      else this.session.pause('detached');
      this.#texts = undefined;
      this.#areTextsStale = true;
    });
    this.#proceedSoon();
  }

  prefer(changes: Preferences, player: Player = this.player): void {
    this.changeSettings(() => {
      const before = player.preferences;
      player.preferences = { ...before, ...changes };
      this.autosave?.records?.savePreferences(player.record, before, player.preferences);
    });
  }

  /** Takes the player's pick in the menu. */
  choose(choice: MenuChoice): void {
    this.changeSettings(() => (this.settings.choice = { ...this.settings.choice, ...choice }));
  }

  createPlay(): OwnPlay {
    return this.kind.create();
  }

  handlePlayEvent(event: PlayEvent): void {
    this.autosave?.handlePlayEvent(event);
    this.bests.handlePlayEvent(event);
    this.drill?.handlePlayEvent(event);
  }

  onFeatureChange(error?: string): void {
    // The page's messages can be judged in full only once the texts of features are here.
    this.page.set('messages', this.page.given.messages);
    this.#areTextsStale = true;
    if (error) this.session.events.push('game-error', { message: error });
    this.replan();
  }

  /**
   * Call it when something that the game was waiting for has arrived. It makes a new plan, and carries out any pending
   * start in the same change, so that a page which awaits `loaded` finds the game started.
   */
  replan(): void {
    this.change(() => {
      this.changeSettings(() => {});
      this.starter.proceed();
    });
  }

  #applySettings(): void {
    if (this.#appliedVersion === this.#settingsVersion) return;
    this.#appliedVersion = this.#settingsVersion;
    const { storageKey, clock } = this.page.values;
    const { storage } = this.features.code;
    if (storage && storageKey !== null) this.autosave ??= new storage.Autosave(this);
    this.autosave?.open(storageKey);

    const { plan } = this.settings;
    // A new id replaces the game on the ready screen. A match depends on more than its options, so the id must cover
    // that too.
    const terms = plan.isReplay
      ? ''
      : [this.kind.saveName, this.players.map(({ preferences }) => preferences.handling)];
    this.session.configure({ ...plan, id: plan.id + JSON.stringify(terms) }, clock);
    this.starter.withdrawOutdatedOffer();
  }

  #selectScene(): unknown[] {
    const { phase, count, game, attract, playbackSpeed } = this.session;
    const { open, notice } = this.dialogs;
    const ofSession = [phase, count, game.state, game.state.endReason, attract?.game, playbackSpeed, open, notice];
    const ofStore = [this.#appliedVersion, this.environment, this.features.states, this.marked, this.onward];
    return [...ofSession, ...ofStore, this.autosave?.hasFailed, this.session.own.scene];
  }
}
