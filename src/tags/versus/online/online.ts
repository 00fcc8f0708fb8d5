import { provide } from '../../../browser/loading/registry.js';
import { randomName } from '../../../browser/random-name.js';
import { windowOf } from '../../../browser/window.js';
import { messageOf } from '../../../core/formats/values.js';
import type { RecordedRound, SeatNumber } from '../../../core/round/round.js';
import { changeTest } from '../../../store/changes.js';
import type { Request } from '../../../store/settings/key-bindings.js';
import type { VersusStore } from '../match/versus.js';
import type { VersusSettings } from '../settings.js';
import { RoomParameter, socketAddress } from './addresses.js';
import type { OnlineState } from './online-state.js';
import { takePlace } from './places.js';
import { OnlinePlay } from './play.js';
import { Presenter } from './presenter.js';
import { ENGLISH, TROUBLE_TEXTS } from './texts.js';
import { Visit, type Trouble, type VisitHost } from './visit.js';

/** How often a paused match is looked at, in milliseconds. Its screen counts seconds. */
const PAUSE_TICK = 250;

/** Finds the room that a tag should be in, and takes the player's and the page's requests to it. */
export class Online implements OnlineState, VisitHost {
  readonly store: VersusStore;
  readonly page: VersusSettings;
  readonly play: OnlinePlay;
  readonly presenter: Presenter;
  visit: Visit | null = null;
  /** Why the page's `server` or `room` cannot be used. */
  fault: string | null = null;
  shownError?: string;
  typedName = '';
  /** The server would not take this name. */
  refusedName: string | null = null;
  /** The player is being asked whether to give up the match. */
  isAskedToLeave = false;
  /** The player has said that they are ready, before there was a room to say it in. */
  isStartDue: boolean;

  readonly #hasVisitChanged = changeTest(() => [this.visit, this.visit?.end, this.visit?.isUnreachable, this.fault]);
  /** These three are set while the tag is on a page. */
  #window?: Window;
  #signal?: AbortSignal;
  #parameter?: RoomParameter;
  /** The room of an invitation, for a tag without `room`. */
  #invitedRoom: string | null = null;
  #pauseTimer?: ReturnType<typeof setInterval>;

  constructor(store: VersusStore, page: VersusSettings) {
    this.store = store;
    this.page = page;
    this.isStartDue = store.kind.isOnlineStartDue;
    this.play = new OnlinePlay(store.session);
    this.presenter = new Presenter(this);
  }

  /** The page has given no name that can be used. */
  get asksName(): boolean {
    const { playerName } = this.page.values;
    return playerName === null || playerName === this.refusedName;
  }

  get introduction(): VisitHost['introduction'] {
    const { playerName, wins } = this.page.values;
    const name = this.asksName ? this.typedName : playerName!;
    const { handling = {} } = this.store.player.preferences;
    const { seed } = this.store.settings.plan.pageOptions;
    return { name: name === this.refusedName ? '' : name, handling, wins, seed };
  }

  /** The page's own `room` wins over its address, so a link could not lead anywhere else. */
  get mayInvite(): boolean {
    return this.page.values.room === null;
  }

  get link(): string {
    return (this.mayInvite ? this.#parameter?.linkTo(this.#invitedRoom) : this.#window?.location.href) ?? '';
  }

  attach(signal: AbortSignal, host: HTMLElement): void {
    this.#window = windowOf(host);
    this.#signal = signal;
    this.visit?.resume(this.#window);
    this.presenter.attach(signal, host);
    this.store.onScene(() => this.store.session.act(() => this.#update()), signal);
    signal.addEventListener('abort', () => {
      this.#window = this.#parameter = undefined;
      this.change(() => this.visit?.suspend());
    });
  }

  change(job: () => void): void {
    this.store.session.act(() => {
      job();
      this.#followVisit();
    });
  }

  /** Like `change`, but it always redraws. It is for changes that do not come from the server, such as a typed name. */
  show(job: () => void): void {
    this.change(() => {
      job();
      this.play.scene++;
    });
  }

  ready(): void {
    this.show(() => {
      if (this.visit && !this.visit.end) this.visit.client.ready();
      else this.isStartDue = true;
    });
  }

  invite(): void {
    this.show(() => this.#goTo(randomName()));
  }

  /** Goes into the same room again, after a visit has ended. */
  rejoin(): void {
    this.show(() => {
      const { address, ticket } = this.visit!;
      this.#enter(address, ticket);
    });
  }

  leave(): void {
    this.show(() => this.visit?.leave());
  }

  /** Only a player in a match has anything to lose. */
  askToLeave(): void {
    if (this.play.seat === null || !this.play.client?.round) this.leave();
    else this.show(() => (this.isAskedToLeave = true));
  }

  stay(): void {
    this.show(() => (this.isAskedToLeave = false));
  }

  rename(typed: string): void {
    this.show(() => {
      this.typedName = typed.replace(/[\p{Control}\p{Bidi_Control}]/gu, '').trim();
      if (!this.visit) return;
      this.visit.ticket.name = this.typedName;
      this.visit.ticket.save();
    });
  }

  /** Gives whether the key or the button was used, or nothing if it does what it does in any match. */
  request(command: Request): boolean | undefined {
    const { session } = this.store;
    if (command === 'mute' || session.playback) return undefined;
    if (command === 'pause' && this.isAskedToLeave) {
      this.stay();
      return true;
    }
    const main = command === 'start' && this.presenter.screen?.main;
    if (main) main[1]();
    return !!main;
  }

  roundEnded(round: RecordedRound): void {
    this.store.session.events.push('round-over', { winner: round.winner ?? null, replay: round.getReplay() });
  }

  matchEnded(winner: SeatNumber): void {
    this.store.session.events.push('match-over', { winner, wins: this.play.wins });
  }

  troubled(trouble: Trouble): void {
    if (trouble === 'bad-name') this.refusedName = this.introduction.name;
    this.shownError = ENGLISH[TROUBLE_TEXTS[trouble] ?? 'onlineRefused'];
    this.#report(this.shownError);
  }

  #report(message: string): void {
    this.store.session.events.push('game-error', { message });
    this.play.scene++;
  }

  /** Enters, changes or leaves the room, as the page's settings now demand. */
  #update(): void {
    const { session } = this.store;
    const isWanted = this.page.values.opponent === 'online' && !session.plan.isReplay;
    if (!this.#window || session.phase === 'loading') return;
    if (isWanted && this.mayInvite && !this.#parameter) {
      this.#parameter = new RoomParameter(this.#window, takePlace('address', this.#signal!));
      this.#invitedRoom ??= this.#parameter.read();
      if (this.#invitedRoom && !this.visit) this.presenter.reveal();
    }
    const address = isWanted && session.own === this.play ? this.#findAddress() : null;
    if (address !== (this.visit?.address ?? null)) this.#enter(address);
    this.visit?.sendProfile();
    this.#followVisit();
    // The page no longer wants an online match. The session would keep a begun one on the screen, so that is ended here.
    if (!isWanted && session.own === this.play && !session.playback) {
      session.phase = 'over';
      session.reset();
    }
  }

  #findAddress(): string | null {
    const { server, room } = this.page.values;
    const name = room ?? this.#invitedRoom;
    try {
      // The address is checked even before there is a room, so that a bad `server` is reported at once.
      const address = socketAddress(server ?? '/', name ?? 'any', this.#window!.document.baseURI);
      this.fault = null;
      return name && address;
    } catch (error) {
      if (this.fault !== messageOf(error)) this.#report((this.fault = messageOf(error)));
      return null;
    }
  }

  #goTo(room: string | null): void {
    this.#invitedRoom = room;
    this.#parameter?.write(room);
  }

  #enter(address: string | null, ticket?: Visit['ticket']): void {
    this.visit?.suspend();
    this.visit = address ? new Visit(address, this, this.#window!, ticket) : null;
    if (!this.visit) return;
    this.visit.ticket.name = this.typedName ||= this.visit.ticket.name ?? '';
    if (this.isStartDue) this.visit.client.ready();
    this.isStartDue = false;
  }

  #followVisit(): void {
    const { visit, play } = this;
    if (visit?.end === 'left' && this.mayInvite) {
      this.#goTo(null);
      this.#enter(null);
    }
    play.client = visit && !visit.end ? visit.client : null;
    if (this.#hasVisitChanged()) play.scene++;
    this.isAskedToLeave &&= !!play.client?.round;
    play.followRoom();
    this.#tickWhilePaused();
  }

  #tickWhilePaused(): void {
    const isPaused = !!this.#window && !!this.play.client && this.store.session.phase === 'paused';
    if (isPaused) this.#pauseTimer ??= setInterval(() => this.show(() => this.visit?.checkProgress()), PAUSE_TICK);
    else {
      clearInterval(this.#pauseTimer);
      this.#pauseTimer = undefined;
    }
  }
}

provide('online', {
  Online,
  attach: ({ kind }: VersusStore, signal: AbortSignal, host: HTMLElement) => kind.lobby!.attach(signal, host),
});
