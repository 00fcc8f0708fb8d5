// The requests that the tag makes. docs/reference/server-api.md describes them.
import type { GameOptions } from '../../core/game/options.js';

/** In milliseconds. A post may have to wait its turn to be verified. */
const TIMEOUTS = { usual: 10_000, post: 30_000 };

export interface ContestFacts {
  rankedBy: 'score' | 'time';
  period: 'day' | 'week' | 'month' | 'all';
  /** The present one comes first. */
  periods: string[];
  endsAt: number | null;
  signIn: boolean;
}

export interface Entry {
  id: number;
  rank: number;
  name: string;
  score: number;
  lines: number;
  time: number;
}

/** The options of one game of the contest. */
export type Deal = GameOptions & { seed: string };

/** The `code` is the server's, or `offline` if it did not answer. */
export class Failure extends Error {
  readonly code: string;

  constructor(code: string = 'offline', message: string = 'The server does not answer.') {
    super(message);
    this.code = code;
  }
}

interface Request {
  method?: 'POST';
  bearer?: string | null;
  body?: object;
}

/** Speaks to one contest. Every method rejects with a `Failure`. */
export class Client {
  readonly #address: string;

  constructor(server: string, contest: string) {
    this.#address = `${server}contests/${encodeURIComponent(contest)}`;
  }

  facts(): Promise<ContestFacts> {
    return this.#ask('', 'periods');
  }

  async deal(): Promise<Deal> {
    return (await this.#ask<{ options: Deal }>('/games', 'options', { method: 'POST' })).options;
  }

  async list(period: string, limit: number): Promise<Entry[]> {
    const query = new URLSearchParams({ period, limit: String(limit) });
    // eslint-disable-next-line no-restricted-properties -- This is a field of the answer, and no array's method.
    return (await this.#ask<{ entries: Entry[] }>(`/scores?${query}`, 'entries')).entries;
  }

  async place(period: string, bearer: string): Promise<Entry | null> {
    const query = new URLSearchParams({ period });
    return (await this.#ask<{ entry: Entry | null }>(`/place?${query}`, 'entry', { bearer })).entry;
  }

  async replay(id: number): Promise<string> {
    return (await this.#ask<{ replay: string }>(`/scores/${id}`, 'replay')).replay;
  }

  post(body: { name: string; seed: string; replay: string }, bearer: string | null): Promise<Omit<Entry, 'name'>> {
    return this.#ask('/scores', 'id', { method: 'POST', body, bearer });
  }

  /** A proxy or a sign-in page may answer in the server's place, so an answer counts only if it has the `field`. */
  async #ask<Answer>(path: string, field: keyof Answer, { method, bearer, body }: Request = {}): Promise<Answer> {
    const headers = {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const signal = AbortSignal.timeout(body ? TIMEOUTS.post : TIMEOUTS.usual);
    const request = { method, headers, signal, body: body && JSON.stringify(body) };
    const response = await fetch(this.#address + path, request).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (response?.ok && answer?.[field] !== undefined) return answer;
    throw typeof answer?.error === 'string' ? new Failure(String(answer.code), answer.error) : new Failure();
  }
}
