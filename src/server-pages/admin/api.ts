export interface Entry {
  id: number;
  name: string;
  score: number;
  lines: number;
  /** In milliseconds. */
  time: number;
}

export interface RankedEntry extends Entry {
  rank: number;
}

export interface PostedEntry extends Entry {
  period: string;
  /** In milliseconds since 1970. Entries from before the server kept dates have none. */
  postedAt: number | null;
  listed: boolean;
}

export interface Contest {
  rankedBy: 'score' | 'time';
  /** The present one is first. */
  periods: string[];
}

export interface Bar {
  id: number;
  kind: 'name' | 'player';
  name: string;
}

export type BarTarget = { name: string } | { entry: number };

/** How many of the newest entries the server gives at a time. */
export const PAGE_SIZE = 50;
/** The longest ranked list that the server gives. */
const MAX_RANKED = 100;
const TIMEOUT_MS = 20_000;

const NO_ANSWER = 'The server does not answer. Check that it is running and that you are online, and try again.';
const TOKEN_HINT = 'The server reads TETRIS_ADMIN_TOKEN from its environment when it starts.';

/** The server words its refusals for players. These are the ones that the owner needs in other words. */
const OWNER_WORDS: Record<string, string> = {
  'not-found': 'That is no longer there. Refresh the lists to see what is.',
  unavailable: 'The server cannot use its database at the moment. Its log has the cause. Try again in a while.',
};

/** A request that failed. The message is for the owner, and `code` is the server's, if it gave one. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

const pathOf = (contest: string): string => `contests/${encodeURIComponent(contest)}`;

/** The server's requests, as its owner makes them. */
export class AdminApi {
  readonly #token: string;

  constructor(token: string) {
    // A header cannot carry other characters, and `fetch` would report them as a failure of the network.
    if (!/^[ -~]+$/.test(token))
      throw new Failure('This is not the admin token, which has only ASCII characters.', 'admin');
    this.#token = token;
  }

  async contestNames(): Promise<string[]> {
    return (await this.#request<{ contests: string[] }>('GET', 'admin/contests')).contests;
  }

  contest(name: string): Promise<Contest> {
    return this.#request('GET', pathOf(name));
  }

  ranked(contest: string, period: string): Promise<RankedEntry[]> {
    const query = new URLSearchParams({ period, limit: String(MAX_RANKED) });
    return this.#entriesAt(`${pathOf(contest)}/scores?${query}`);
  }

  newest(contest: string, name: string, before?: number): Promise<PostedEntry[]> {
    const query = new URLSearchParams();
    if (name) query.set('name', name);
    if (before !== undefined) query.set('before', String(before));
    return this.#entriesAt(`admin/${pathOf(contest)}/scores?${query}`);
  }

  async replay(contest: string, id: number): Promise<string> {
    return (await this.#request<{ replay: string }>('GET', `${pathOf(contest)}/scores/${id}`)).replay;
  }

  remove(contest: string, id: number): Promise<void> {
    return this.#request('DELETE', `${pathOf(contest)}/scores/${id}`);
  }

  async bars(): Promise<Bar[]> {
    return (await this.#request<{ bars: Bar[] }>('GET', 'admin/bars')).bars;
  }

  bar(target: BarTarget): Promise<Bar> {
    return this.#request('POST', 'admin/bars', target);
  }

  lift(id: number): Promise<void> {
    return this.#request('DELETE', `admin/bars/${id}`);
  }

  async #entriesAt<Row>(path: string): Promise<Row[]> {
    // eslint-disable-next-line no-restricted-properties -- This is a field of the answer, and not an array's method.
    return (await this.#request<{ entries: Row[] }>('GET', path)).entries;
  }

  async #request<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    // The address is relative, since the server may sit under a path prefix.
    const response = await fetch(`../${path}`, {
      method,
      headers: { authorization: `Bearer ${this.#token}`, ...(body && { 'content-type': 'application/json' }) },
      body: body && JSON.stringify(body),
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => null);
    if (response?.status === 204) return undefined as Answer;
    // A proxy whose server is away answers with a page of its own, which is not JSON.
    const answer = await response?.json().catch(() => null);
    if (response?.ok && answer) return answer;
    // The server says whether the token is wrong, or it has none.
    if (answer?.code === 'admin') throw new Failure(`${answer.error} ${TOKEN_HINT}`, 'admin');
    throw new Failure(OWNER_WORDS[answer?.code] ?? answer?.error ?? NO_ANSWER, answer?.code);
  }
}
