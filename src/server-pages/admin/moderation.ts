import { AdminApi, Failure, PAGE_SIZE } from './api.js';
import type { Bar, BarTarget, Contest, Entry, PostedEntry, RankedEntry } from './api.js';

/** What the owner has asked to see. An empty `period` is the present one, and an empty `name` is every name. */
export interface Choice {
  contest: string;
  period: string;
  name: string;
}

/** A choice with the server's answers to it. They change together, so a button never acts on another contest's entry. */
export interface Lists extends Choice, Contest {
  ranked: RankedEntry[];
  newest: PostedEntry[];
  hasOlder: boolean;
  bars: Bar[];
}

export type Dialog = { kind: 'remove' | 'bar'; entry: Entry } | { kind: 'watch'; entry: Entry; replay: string };

/** A name may run from right to left, or hold marks that would reorder the sentence around it. */
const quoted = (name: string): string => `“\u2068${name}\u2069”`;

/** The state of the owner's page, and all that the owner can do. It has no DOM, and calls `onChange` after each change. */
export class Moderation {
  contests: string[] = [];
  /** It is `null` until the server has accepted a token. */
  lists: Lists | null = null;
  dialog: Dialog | null = null;
  news = '';
  problem = '';

  /** The token is only here, and not in storage, which the site's other pages could read under a path prefix. */
  #api: AdminApi | null = null;
  /** Counts the loads, so that a slow answer cannot replace a newer one. */
  #loads = 0;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  signIn(token: string): Promise<void> {
    return this.#attempt(async () => {
      this.#api = new AdminApi(token.trim());
      this.contests = await this.#api.contestNames();
      await this.#load({ contest: this.contests[0], period: '', name: '' });
    });
  }

  signOut(): void {
    this.#loads++;
    this.#api = this.lists = this.dialog = null;
    this.clearMessages();
  }

  /** With no change, it refreshes the lists. */
  choose(change: Partial<Choice> = {}): Promise<void> {
    return this.#attempt(() => this.#load({ ...this.lists!, ...change }));
  }

  showOlder(): Promise<void> {
    const lists = this.lists!;
    return this.#attempt(async () => {
      const older = await this.#api!.newest(lists.contest, lists.name, lists.newest.at(-1)?.id);
      if (this.lists !== lists) return;
      this.lists = { ...lists, newest: [...lists.newest, ...older], hasOlder: older.length === PAGE_SIZE };
    });
  }

  watch(entry: Entry): Promise<void> {
    return this.#attempt(async () => {
      const replay = await this.#api!.replay(this.lists!.contest, entry.id);
      this.dialog ??= { kind: 'watch', entry, replay };
    });
  }

  clearMessages(): void {
    this.news = this.problem = '';
    this.#onChange();
  }

  showDialog(dialog: Dialog | null): void {
    this.dialog = dialog;
    this.#onChange();
  }

  remove({ id, name }: Entry): Promise<void> {
    return this.#change(async (api) => {
      await api.remove(this.lists!.contest, id);
      return `The entry by ${quoted(name)} is removed.`;
    });
  }

  bar(target: BarTarget): Promise<void> {
    return this.#change(async (api) => {
      const { kind, name } = await api.bar(target);
      return `The ${kind} ${quoted(name)} is barred.`;
    });
  }

  lift({ id, kind, name }: Bar): Promise<void> {
    return this.#change(async (api) => {
      await api.lift(id);
      return `The bar on the ${kind} ${quoted(name)} is lifted.`;
    });
  }

  /** `request` gives the news. That stays on the page even if the lists then fail to load, since the change was made. */
  #change(request: (api: AdminApi) => Promise<string>): Promise<void> {
    this.dialog = null;
    return this.#attempt(async () => {
      this.news = await request(this.#api!);
      if (this.lists) await this.#load(this.lists, this.lists.newest.length);
    });
  }

  /** `count` keeps the older entries that the owner has already asked for. */
  async #load({ contest, period: wanted, name }: Choice, count = PAGE_SIZE): Promise<void> {
    const load = ++this.#loads;
    const api = this.#api!;
    const { rankedBy, periods } = await api.contest(contest);
    const period = periods.includes(wanted) ? wanted : periods[0];
    const [ranked, newest, bars] = await Promise.all([
      api.ranked(contest, period),
      api.newest(contest, name),
      api.bars(),
    ]);
    let hasOlder = newest.length === PAGE_SIZE;
    while (hasOlder && newest.length < count) {
      const older = await api.newest(contest, name, newest.at(-1)!.id);
      newest.push(...older);
      hasOlder = older.length === PAGE_SIZE;
    }
    if (load === this.#loads) this.lists = { contest, period, name, rankedBy, periods, ranked, newest, hasOlder, bars };
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.clearMessages();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.code === 'admin') this.signOut();
      this.problem = error.message;
    }
    this.#onChange();
  }
}
