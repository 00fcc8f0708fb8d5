import type { Handling } from '../../../core/engine/actions.js';
import { loadRound, readRound } from '../../../core/round/restore-round.js';
import type { RecordedRound } from '../../../core/round/round.js';
import type { OwnPlay } from '../../../store/session/play.js';
import type { ReplayReader } from '../../../store/session/playback.js';
import type { Session } from '../../../store/session/session.js';
import type { Request } from '../../../store/settings/key-bindings.js';
import { Player } from '../../../store/settings/player.js';
import type { PlayKind, Store } from '../../../store/store.js';
import type { Opponent, OwnBot, VersusSettings } from '../settings.js';
import type { Lobby } from './lobby.js';
import { Match, saveNameOf, winsIn, type Terms } from './match.js';
import { Picks } from './picks.js';
import { SEAT_KEYS } from './seat-keys.js';

declare module '../../../store/store.js' {
  interface FeatureCode {
    online: { Online: new (store: VersusStore, page: VersusSettings) => Lobby };
  }
}

/** What `<tetris-versus>` plays. Against the bot, the player has the keys and the handling that they have in a game. */
export class Versus implements PlayKind {
  readonly session: Session;
  readonly picks: Picks;
  /** The page called `start()` before the code for online matches was here. */
  isOnlineStartDue = false;

  readonly #store: Store;
  readonly #page: VersusSettings;
  readonly #pair = SEAT_KEYS.map((keys, seat) => new Player(`settings-player-${seat + 1}`, () => keys));
  #lobby?: Lobby;

  constructor(store: Store, page: VersusSettings) {
    this.session = store.session;
    this.#store = store;
    this.#page = page;
    this.picks = new Picks(store, page);
    store.allPlayers.push(...this.#pair);
  }

  /** It is there once the code for online matches has arrived. */
  get lobby(): Lobby | undefined {
    const code = this.#store.features.code.online;
    return (this.#lobby ??= code && new code.Online(this.#store as VersusStore, this.#page));
  }

  /** It is there while an online room is on the screen. */
  get online(): Lobby | undefined {
    const { own, playback, isReviewing, phase } = this.session;
    const isShown = (!playback || isReviewing) && phase !== 'loading' && phase !== 'broken';
    return isShown && own === this.#lobby?.play ? this.#lobby : undefined;
  }

  get wantsOnline(): boolean {
    return this.#page.values.opponent === 'online';
  }

  /** `null` while the page's `replay` or an online room is shown. */
  get match(): Match | null {
    const { own, playback, isReviewing } = this.session;
    return (playback && !isReviewing) || !(own instanceof Match) ? null : own;
  }

  /** The round on the screen. Do not ask for it while an online room is shown. */
  get round(): RecordedRound {
    const { own, playback } = this.session;
    return playback ? (playback.played as RecordedRound) : (own as Match).round;
  }

  /** The rounds won by each seat. The page's `replay` is one round, which counts once it has been watched to its end. */
  get wins(): [number, number] {
    if (!this.match && (!this.session.playback || this.online)) return this.#lobby!.play.wins;
    return winsIn(this.match?.rounds ?? [this.round]);
  }

  get saveName(): string {
    return this.wantsOnline ? '' : saveNameOf(this.#nextTerms);
  }

  /** A match keeps the opponent that it began with. */
  get players(): readonly Player[] {
    const terms = (this.session.hasBegun && this.match?.terms) || this.picks.current;
    return this.#playersAgainst(terms.opponent);
  }

  get ownBot(): OwnBot | null {
    return this.#page.values.bot;
  }

  readonly readReplay: ReplayReader = (text) => {
    const [replay, round] = readRound(text);
    const online = this.#store.dialogs.open === 'review' && this.online;
    return [replay, online ? online.play.review(round) : round, loadRound(replay, round)];
  };

  create(): OwnPlay {
    return (this.wantsOnline && this.lobby?.play) || new Match(this.#nextTerms, this);
  }

  request(command: Request): boolean | undefined {
    return this.online?.request(command);
  }

  handlingAgainst(opponent: Opponent): [Partial<Handling>, Partial<Handling>] {
    const [first = {}, second = {}] = this.#playersAgainst(opponent).map(({ preferences }) => preferences.handling);
    return [first, second];
  }

  get #nextTerms(): Terms {
    return { ...this.picks.current, wins: this.#page.values.wins, seed: this.#store.settings.plan.pageOptions.seed };
  }

  #playersAgainst(opponent: Opponent): readonly Player[] {
    return opponent === 'player' ? this.#pair : [this.#store.player];
  }
}

export type VersusStore = Store<Versus>;
