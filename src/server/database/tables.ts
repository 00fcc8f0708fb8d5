import type { Kysely } from 'kysely';
import type { Result } from '../contests/contest.js';

/** One contest in one period: a list that ranks on its own. */
export interface List {
  readonly contest: string;
  readonly period: string;
}

export interface ScoreRow extends List, Result {
  readonly id: number;
  readonly seed: string;
  /** A digest of whatever identifies the player. */
  readonly player: string;
  readonly name: string;
  readonly nameKey: string;
  readonly sortKey: string;
  /** A player's best entry that is not barred is `listed`. A `removed` one stays only to keep its seed used. */
  readonly state: 'listed' | 'unlisted' | 'removed';
  /** Kept so that posting again gives the same answer. */
  readonly rankWhenPosted: number | null;
  /** In milliseconds since 1970. Entries from the first release have none. */
  readonly postedAt: number | null;
}

/** Counts the listed entries from `firstKey` up to the next block's. A list's first block has the empty key. */
export interface RankBlockRow extends List {
  readonly firstKey: string;
  readonly size: number;
}

export interface BarRow {
  readonly id: number;
  readonly kind: 'name' | 'player';
  /** The `nameKey` or the `player` of the entries that are barred. */
  readonly value: string;
  /** What the owner knows the bar by. */
  readonly name: string;
}

export interface Tables {
  /** One row, with what all the servers on this database share. */
  installation: { readonly seedSecret: string; readonly lastId: number };
  scores: ScoreRow;
  /** By their entries' ids. They are kept apart, because SQLite writes a whole row again whenever its state changes. */
  replays: { readonly id: number; readonly replay: string };
  rankBlocks: RankBlockRow;
  /** The options of a list's games, as JSON. */
  listOptions: List & { readonly options: string };
  bars: BarRow;
  /** The unused seeds of the first release, which stored them instead of signing them. */
  storedSeeds: { readonly seed: string; readonly issuedAt: number };
}

export type Queries = Kysely<Tables>;
