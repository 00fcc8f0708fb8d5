import { sortKeyOf, type Contest, type Result } from '../contests/contest.js';
import { bareReplay } from '../contests/judge.js';
import { periodAt } from '../contests/periods.js';
import type { Database } from '../database/database.js';
import { findBar, findEntryOnSeed, findReplay, refuseMissingEntry, requireEntry } from '../database/entries.js';
import { FIRST_LIST } from '../database/first-release.js';
import { findOptionsConflict, recordOptions } from '../database/list-options.js';
import { periodsOf, rankAt } from '../database/rank-blocks.js';
import { standingOf, topOf, updateListing, type Standing } from '../database/standings.js';
import type { Queries, ScoreRow } from '../database/tables.js';
import { nameKeyOf } from '../names.js';
import { Refusal } from '../refusal.js';
import type { Seeds } from './seeds.js';
import type { Verifier } from './verifier.js';

export interface Post {
  /** A digest of whatever identifies the player. */
  readonly player: string;
  readonly name: string;
  readonly seed: string;
  readonly replay: string;
}

export interface Receipt extends Result {
  readonly id: number;
  /** The player's place just after the post. That is their best entry's, which may be an earlier one. */
  readonly rank: number | null;
}

export interface Entry extends Receipt {
  readonly name: string;
  readonly period: string;
  readonly replay: string;
}

function isSameReplay(pasted: string, stored: string | undefined): boolean {
  try {
    return bareReplay(pasted) === stored;
  } catch {
    return false;
  }
}

/**
 * Gives the earlier answer to this post, for a player who never got it and posts again. It gives `undefined` for a new post,
 * and throws if the seed is used up or the player is barred.
 */
async function findReceipt(queries: Queries, post: Post): Promise<Receipt | undefined> {
  const earlier = await findEntryOnSeed(queries, post.seed);
  if (earlier) {
    const { id, state, rankWhenPosted: rank, score, lines, time } = earlier;
    if (state === 'removed') throw new Refusal('removed', "This game was removed by the site's owner.");
    const replay = await findReplay(queries, id);
    if (!isSameReplay(post.replay, replay))
      throw new Refusal('seed-used', 'This game has been posted already, with another result.');
    return { id, rank, score, lines, time };
  }
  const bar = await findBar(queries, { player: post.player, nameKey: nameKeyOf(post.name) });
  if (bar?.kind === 'player') throw new Refusal('barred-player', "The site's owner has barred you from this list.");
  if (bar) throw new Refusal('barred-name', 'This name is not allowed here. Choose another.');
}

/** What players can do: get a seed, post a game, and read the lists. */
export class Leaderboard {
  readonly #database: Database;
  readonly #seeds: Seeds;
  readonly #verifier: Verifier;

  constructor(database: Database, seeds: Seeds, verifier: Verifier) {
    this.#database = database;
    this.#seeds = seeds;
    this.#verifier = verifier;
  }

  /** Throws if the contest's options have changed since the entries of its present period were played. */
  async requireSameOptions(contest: Contest): Promise<void> {
    const period = periodAt(contest, Date.now());
    const conflict = await this.#database.read((queries) => findOptionsConflict(queries, contest, period));
    if (conflict) throw new Error(conflict);
  }

  issueSeed(contest: Contest): string {
    return this.#seeds.issue(contest.name, Date.now());
  }

  /** Resolves once the entry is committed. It throws a `Refusal` if the game does not count, and the seed stays unused. */
  async post(contest: Contest, post: Post): Promise<Receipt> {
    const postedAt = Date.now();
    const { seed, player, name } = post;
    const seedAge = postedAt - (await this.#timeOfIssue(contest, seed));
    const earlier = await this.#database.read((queries) => findReceipt(queries, post));
    if (earlier) return earlier;

    const { result, replay } = await this.#verifier.verify({ contest, seed, seedAge, replay: post.replay });
    return this.#database.write(async (queries, id) => {
      // Another request may have taken the seed while this game was being verified.
      const meanwhile = await findReceipt(queries, post);
      if (meanwhile) return meanwhile;
      const period = periodAt(contest, postedAt);
      await recordOptions(queries, contest, period);
      const row: ScoreRow = {
        ...result,
        id,
        seed,
        player,
        name,
        contest: contest.name,
        period,
        nameKey: nameKeyOf(name),
        sortKey: sortKeyOf(contest.rankedBy, result, id),
        state: 'unlisted',
        rankWhenPosted: null,
        postedAt,
      };
      await queries.insertInto('scores').values(row).execute();
      await queries.insertInto('replays').values({ id, replay }).execute();
      await updateListing(queries, row);
      const { rank } = (await standingOf(queries, row))!;
      await queries.updateTable('scores').set({ rankWhenPosted: rank }).where('id', '=', id).execute();
      return { id, rank, ...result };
    });
  }

  /** The present period, and then the earlier ones that have entries. */
  async periods(contest: Contest): Promise<string[]> {
    const periods = await this.#database.read((queries) => periodsOf(queries, contest.name));
    return [...new Set([periodAt(contest, Date.now()), ...periods])];
  }

  top({ name: contest }: Contest, period: string, limit: number): Promise<Standing[]> {
    return this.#database.read((queries) => topOf(queries, { contest, period }, limit));
  }

  standing({ name: contest }: Contest, period: string, player: string): Promise<Standing | null> {
    return this.#database.read((queries) => standingOf(queries, { contest, period, player }));
  }

  /** One entry with its replay. Only the owner sees one that is barred. */
  entry(contest: Contest, id: number, isOwner: boolean): Promise<Entry> {
    return this.#database.read(async (queries) => {
      const row = await requireEntry(queries, id, contest.name);
      if (!isOwner && (await findBar(queries, row))) refuseMissingEntry();
      const { name, score, lines, time, period } = row;
      const replay = (await findReplay(queries, id)) ?? refuseMissingEntry();
      const rank = row.state === 'listed' ? await rankAt(queries, row) : null;
      return { id, rank, name, score, lines, time, period, replay };
    });
  }

  async #timeOfIssue({ name }: Contest, seed: string): Promise<number> {
    const time = this.#seeds.timeOfIssue(name, seed) ?? (await this.#findStoredSeed(name, seed));
    if (time === undefined) throw new Refusal('seed-unknown', 'This game did not come from this contest.');
    return time;
  }

  async #findStoredSeed(contest: string, seed: string): Promise<number | undefined> {
    // Those seeds are UUIDs. PostgreSQL would fail on some other texts.
    if (contest !== FIRST_LIST.contest || !/^[\da-f-]{36}$/.test(seed)) return;
    return this.#database.read(async (queries) => {
      const stored = await queries.selectFrom('storedSeeds').selectAll().where('seed', '=', seed).executeTakeFirst();
      // That release forgot its oldest seeds, also those that have an entry.
      return stored?.issuedAt ?? ((await findEntryOnSeed(queries, seed)) && 0);
    });
  }
}
