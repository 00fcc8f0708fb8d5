import type { RecordedGame } from '../core/game/recorded-game.js';
import { textsFor } from '../i18n/languages.js';
import type { Texts } from '../i18n/texts.js';
import type { PiecePlacement } from '../core/position/placements.js';
import { Buttons } from './session/buttons.js';
import { Session, type SessionOwner } from './session/session.js';
import type { MenuChoice } from './settings/menu-choice.js';
import type { SettingName } from './settings/page-settings.js';
import type { Readers } from './settings/planner.js';
import type { Preferences } from './settings/preferences.js';
import { Settings } from './settings/settings.js';
import { Keeper } from './storage/autosave.js';
import { announceChanges } from './change-event.js';
import { deferred } from './changes.js';
import { Dialogs } from './dialogs.js';
import { Notifier } from './notifier.js';
import type { Player } from './player.js';
import { PressGuard } from './press-guard.js';
import { Starter } from './starter.js';
import { INITIAL_ENVIRONMENT, type Environment } from './environment.js';

/** How far a feature that loads on demand has come. It has no state until it is wanted. */
export type LoadState = 'loading' | 'loaded' | 'failed';

type Marked = Pick<PiecePlacement, 'type' | 'cells'>;

/** Everything that one `<tetris-game>` and its parts share. */
export class Store implements Player {
  readonly settings = new Settings(() => !!Keeper.Records);
  readonly page = this.settings.page;
  readonly keeper: Keeper = this.createKeeper((message) => {
    this.session.events.push('storage-error', { message });
  });
  readonly session: Session = this.createSession({
    change: (job) => this.change(job),
    hear: (news, game) => this.keeper.hear(news, game),
  });
  readonly buttons = new Buttons(this.session);
  readonly starter: Starter = new Starter(this);
  readonly dialogs = new Dialogs(this.session);
  readonly presses = new PressGuard();
  environment = INITIAL_ENVIRONMENT;
  /** Where a hint says that a piece goes. */
  marked: Marked | null = null;
  loads: Readonly<Partial<Record<string, LoadState>>> = {};
  /** As of the last change. See `Settings.awaited`. */
  isAwaitingCode = false;

  readonly #notifier = new Notifier(
    () => this.#selectScene(),
    () => this.session.events.deliver(),
  );
  /** A page sets its attributes one by one, and they are judged together once it is done. */
  readonly #startUpSoon = deferred(() => this.change(() => this.starter.startUp()));
  #settingsVersion = 1;
  #appliedVersion = 0;
  #texts?: Texts;

  constructor() {
    this.onScene(() => this.buttons.carryOver());
    announceChanges(this.session, this.#notifier);
    this.#startUpSoon();
  }

  get texts(): Texts {
    const { locale, translations } = this.environment;
    return (this.#texts ??= textsFor(locale, translations, this.page.values.messages));
  }

  /** The game on the screen, which is the bot's during attract play. */
  get shown(): RecordedGame {
    const { attract, phase, game } = this.session;
    return attract && phase === 'ready' ? attract.game : game;
  }

  /** By seat. */
  get players(): readonly Player[] {
    return [this];
  }

  /** Calls `listener` at each change of scene: of anything but the play itself. See `Notifier`. */
  onScene(listener: () => void, signal?: AbortSignal): void {
    this.#notifier.onScene(listener, signal);
  }

  onPlay(select: () => readonly unknown[], listener: () => void, signal?: AbortSignal): void {
    this.#notifier.onPlay(select, listener, signal);
  }

  /** Every change to the store goes through here, and so meets the settings as they are now. */
  change(job: () => void): void {
    this.#notifier.change(() => {
      this.#applySettings();
      job();
      this.#applySettings();
      this.dialogs.closeIfOutdated();
    });
  }

  /** Call it before reading the session on the page's behalf. */
  applyPendingSettings(): void {
    if (this.#appliedVersion !== this.#settingsVersion) this.change(() => {});
  }

  set(name: SettingName, value: unknown): void {
    this.settings.set(name, value);
    this.#settingsVersion++;
    if (name === 'messages') this.#texts = undefined;
    if (name === 'board' || name === 'replay') this.retryLoading();
    // A test may advance its clock without touching the element first.
    if (name === 'clock') this.applyPendingSettings();
    this.#startUpSoon();
  }

  setEnvironment(changes: Partial<Environment>): void {
    const names = Object.keys(changes) as (keyof Environment)[];
    this.change(() => {
      if (names.every((name) => this.environment[name] === changes[name])) return;
      this.environment = { ...this.environment, ...changes };
      if (changes.locale || changes.translations) this.#texts = undefined;
    });
  }

  setAttached(isAttached: boolean): void {
    this.change(() => {
      this.setEnvironment({ isAttached });
      this.session.setAttached(isAttached);
    });
    this.#startUpSoon();
  }

  prefer(changes: Preferences): void {
    this.changeSettings(() => {
      this.settings.prefer({ ...this.settings.preferences, ...changes });
      this.keeper.records?.savePreferences(changes);
    });
  }

  resetPreferences(): void {
    this.changeSettings(() => {
      this.settings.prefer({});
      this.keeper.records?.resetPreferences();
      this.keeper.saveGame();
    });
  }

  /** The player's pick in the menu. */
  choose(choice: MenuChoice): void {
    this.changeSettings(() => {
      const { pageOptions } = this.settings.plan;
      this.settings.choose(choice);
      this.keeper.records?.saveMenuChoice(pageOptions, this.settings.choice);
    });
  }

  /** A pick from an earlier visit. */
  recallChoice(choice: MenuChoice): void {
    this.changeSettings(() => this.settings.choose(choice));
  }

  mark(marked: Marked | null): void {
    this.change(() => (this.marked = marked));
  }

  setReaders(readers: Readers): void {
    this.changeSettings(() => this.settings.setReaders(readers));
  }

  setLoadState(feature: string, state?: LoadState): void {
    this.change(() => (this.loads = { ...this.loads, [feature]: state }));
  }

  /** Forgets each failure to load, so that the features that are still wanted are asked for again. */
  retryLoading(): void {
    const failed = Object.keys(this.loads).filter((feature) => this.loads[feature] === 'failed');
    if (failed.length === 0) return;
    this.changeSettings(() => {
      for (const feature of failed) this.setLoadState(feature);
      this.settings.forgetFailedReaders();
    });
  }

  protected createKeeper(onFault: (message: string) => void): Keeper {
    return new Keeper(this.settings, onFault);
  }

  protected createSession(owner: SessionOwner): Session {
    return new Session(owner);
  }

  protected openRecords(storageKey: string | null): void {
    this.keeper.open(storageKey);
    this.settings.prefer(this.keeper.records?.loadPreferences() ?? {});
    this.keeper.loadBest();
  }

  changeSettings(job: () => void): void {
    this.change(() => {
      job();
      this.#settingsVersion++;
    });
  }

  #applySettings(): void {
    if (this.#appliedVersion === this.#settingsVersion) return;
    this.#appliedVersion = this.#settingsVersion;
    const { settings, keeper, session } = this;
    const { storageKey, clock } = this.page.values;
    const wasLoading = session.phase === 'loading' || this.isAwaitingCode;
    this.isAwaitingCode = settings.awaited.length > 0;
    if (!this.isAwaitingCode && storageKey !== (keeper.records?.name ?? null)) this.openRecords(storageKey);
    session.configure(settings.plan, clock);
    this.starter.withdrawOutdatedOffer();
    // In the same change, so that whoever waits for the loading to end finds the game started.
    if (wasLoading) this.starter.startUp();
  }

  #selectScene(): unknown[] {
    const { phase, count, game, attract, playbackSpeed } = this.session;
    const { open, notice } = this.dialogs;
    const ofSession = [phase, count, game.state, game.state.endReason, attract?.game, playbackSpeed];
    return [
      ...ofSession,
      this.#appliedVersion,
      this.environment,
      this.loads,
      this.marked,
      open,
      notice,
      this.keeper.hasFailed,
    ];
  }
}
