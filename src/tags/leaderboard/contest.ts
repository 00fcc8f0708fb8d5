import { Client, Failure, type ContestFacts, type Deal, type Entry } from './client.js';
import type { Settings } from './settings.js';
import { ContestStorage, type FinishedGame, type UnpostedGame } from './storage.js';

/** The codes that refuse the game itself, so that posting it again is of no use. */
// prettier-ignore
const FINAL_REFUSALS = [
  'barred-player', 'seed-used', 'seed-unknown', 'removed', 'too-large', 'unfinished', 'assisted', 'too-fast', 'bad-replay',
];

/** What came of the last press of Post or Discard. */
export type Outcome =
  | { kind: 'posted'; game: FinishedGame; rank: number }
  | { kind: 'refused' | 'kept'; game: FinishedGame; failure: Failure }
  | { kind: 'discarded'; games: FinishedGame[] };

interface ContestListener {
  changed(): void;
  /** The list has loaded, after a request for a seed had found no server. */
  reconnected(): void;
  failed(failure: Failure): void;
  posted(detail: { id: number; rank: number }): void;
}

/** All that one tag knows of one contest: its list, and the player's games. It has no DOM. */
export class Contest {
  readonly name: string;
  readonly client: Client;
  /** By seed: the games that the server has dealt, and that have no result yet. */
  readonly openDeals = new Map<string, Deal>();
  facts: ContestFacts | null = null;
  /** The period that is shown. `null` means the present one, also after a new one has begun. */
  period: string | null = null;
  /** `null` until they have loaded. */
  rows: Entry[] | null = null;
  place: Entry | null = null;
  listFailure: Failure | null = null;
  dealFailure: Failure | null = null;
  outcomes: Outcome[] = [];
  /** The server has come back since the last post. */
  isBack = false;
  isPosting = false;

  readonly #server: string;
  readonly #settings: Settings;
  readonly #listener: ContestListener;
  #refusedToken: string | null = null;
  /** Answers can overtake each other, and only the last request's counts. */
  #lastLoad = 0;

  /** The `settings` are live: the token, the limit and the storage key may change. */
  constructor(server: string, settings: Settings, listener: ContestListener) {
    this.client = new Client(server, settings.contest);
    this.#server = server;
    this.name = settings.contest;
    this.#settings = settings;
    this.#listener = listener;
  }

  get storage(): ContestStorage {
    return new ContestStorage(this.#settings.storageKey, this.#server, this.name);
  }

  /** The best comes first. */
  get unposted(): UnpostedGame[] {
    const isRace = this.facts?.rankedBy === 'time';
    return this.storage.games.sort((a, b) => (isRace ? (a.time ?? 0) - (b.time ?? 0) : b.score - a.score));
  }

  get needsSignIn(): boolean {
    const { token } = this.#settings;
    return !!this.facts?.signIn && (!token || token === this.#refusedToken);
  }

  changed(): void {
    this.#listener.changed();
  }

  showPeriod(period: string): void {
    this.period = period === this.facts?.periods[0] ? null : period;
    this.rows = this.place = this.listFailure = null;
    this.changed();
    void this.load();
  }

  /** What is shown stays until the new list is here, and also if that fails. */
  async load(): Promise<void> {
    const load = ++this.#lastLoad;
    try {
      const facts = (this.facts = await this.client.facts());
      const period = this.period ?? facts.periods[0];
      const answers = await Promise.all([this.client.list(period, this.#settings.limit), this.#findPlace(period)]);
      if (load !== this.#lastLoad) return;
      [this.rows, this.place] = answers;
      if (this.listFailure) this.isBack = true;
      this.listFailure = null;
      if (this.dealFailure?.code === 'offline') this.#listener.reconnected();
    } catch (error) {
      if (load !== this.#lastLoad) return;
      this.listFailure = this.#report(error as Failure);
    }
    this.changed();
  }

  /** Gives `null` if the server deals no game. */
  async deal(): Promise<Deal | null> {
    try {
      const deal = await this.client.deal();
      this.openDeals.set(deal.seed, deal);
      this.dealFailure = null;
      if (this.listFailure) void this.load();
      return deal;
    } catch (error) {
      this.dealFailure = this.#report(error as Failure);
      this.changed();
      return null;
    }
  }

  addResult(game: FinishedGame): void {
    this.openDeals.delete(game.seed);
    this.storage.addGame(game);
    this.outcomes = [];
    this.changed();
  }

  /** Posts all the games that wait. It stops at the first that fails and may be tried again, as when the name is refused. */
  async post(name: string): Promise<void> {
    if (this.isPosting) return;
    const { storage } = this;
    const outcomes: Outcome[] = [];
    this.isPosting = true;
    this.changed();
    for (const game of this.unposted) {
      const outcome = await this.#postGame(game, name);
      outcomes.push(outcome);
      if (outcome.kind === 'kept') break;
      storage.removeGame(game);
    }
    this.outcomes = outcomes;
    this.isPosting = this.isBack = false;
    const isPosted = outcomes.some(({ kind }) => kind === 'posted');
    if (isPosted) this.period = null;
    // A list that fails is tried again by itself, and so finds out when the server is back.
    if (isPosted || this.#postFailure?.code === 'offline') void this.load();
    this.changed();
  }

  discard(): void {
    if (this.isPosting) return;
    const games = this.unposted;
    for (const game of games) this.storage.removeGame(game);
    this.outcomes = [{ kind: 'discarded', games }];
    this.changed();
  }

  undoDiscard(): void {
    const [outcome] = this.outcomes;
    if (outcome?.kind !== 'discarded') return;
    for (const game of outcome.games) this.storage.addGame(game);
    this.outcomes = [];
    this.changed();
  }

  /** Why the last post left a game waiting, until the server has come back. */
  get #postFailure(): Failure | null {
    const last = this.outcomes.at(-1);
    return last?.kind === 'kept' && !this.isBack ? last.failure : null;
  }

  async #postGame(game: UnpostedGame, name: string): Promise<Outcome> {
    const { token } = this.#settings;
    try {
      const { signIn } = (this.facts ??= await this.client.facts());
      // The key is stored before it is sent, so that the player is the same one even if the answer is lost.
      const bearer = signIn ? token : this.storage.keepPlayer(name);
      const { id, rank } = await this.client.post({ name, seed: game.seed, replay: game.replay }, bearer);
      this.#listener.posted({ id, rank });
      return { kind: 'posted', game, rank };
    } catch (error) {
      const failure = error as Failure;
      if (failure.code === 'sign-in') this.#refusedToken = token;
      this.#listener.failed(failure);
      return { kind: FINAL_REFUSALS.includes(failure.code) ? 'refused' : 'kept', game, failure };
    }
  }

  /** Fetches the player's own entry. If the server refuses their token, the rest of the list is still shown. */
  async #findPlace(period: string): Promise<Entry | null> {
    const bearer = this.facts!.signIn ? this.#settings.token : this.storage.player?.key;
    try {
      return bearer ? await this.client.place(period, bearer) : null;
    } catch (error) {
      if ((error as Failure).code !== 'sign-in') throw error;
      if (this.#refusedToken !== bearer) this.#listener.failed(error as Failure);
      this.#refusedToken = bearer!;
      return null;
    }
  }

  /** Tells the page of a failure, unless the last request failed in the same way. */
  #report(failure: Failure): Failure {
    const known = [this.listFailure, this.dealFailure, this.#postFailure];
    if (!known.some((each) => each?.code === failure.code)) this.#listener.failed(failure);
    return failure;
  }
}
