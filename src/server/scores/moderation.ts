import type { Contest } from '../contests/contest.js';
import type { Database } from '../database/database.js';
import { requireEntry } from '../database/entries.js';
import { unlist, updateListing } from '../database/standings.js';
import type { BarRow, Queries, ScoreRow } from '../database/tables.js';
import { nameKeyOf } from '../names.js';
import { Refusal } from '../refusal.js';

const PAGE_SIZE = 50;

export type Bar = Omit<BarRow, 'value'>;

export interface RecentEntry extends Pick<
  ScoreRow,
  'id' | 'name' | 'score' | 'lines' | 'time' | 'period' | 'postedAt'
> {
  readonly listed: boolean;
}

/** Updates the row of each player whom a bar concerns, in every list. */
async function applyBar(queries: Queries, { kind, value }: Omit<BarRow, 'id'>): Promise<void> {
  const entries = queries.selectFrom('scores').where(kind === 'name' ? 'nameKey' : 'player', '=', value);
  for (const player of await entries.select(['contest', 'period', 'player']).distinct().execute()) {
    await updateListing(queries, player);
  }
}

async function addBar(queries: Queries, bar: BarRow): Promise<Bar> {
  const { id, kind, value, name } = bar;
  const same = queries.selectFrom('bars').where((where) => where.and({ kind, value }));
  const earlier = await same.select(['id', 'kind', 'name']).executeTakeFirst();
  if (earlier) return earlier;
  await queries.insertInto('bars').values(bar).execute();
  await applyBar(queries, bar);
  return { id, kind, name };
}

/** What only the site's owner can do. */
export class Moderation {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A page of a contest's entries, the newest first. */
  async recent(contest: Contest, { name, before }: { name?: string; before?: number }): Promise<RecentEntry[]> {
    const rows = await this.#database.read((queries) =>
      queries
        .selectFrom('scores')
        .select(['id', 'name', 'score', 'lines', 'time', 'period', 'postedAt', 'state'])
        .where('contest', '=', contest.name)
        .where('state', '!=', 'removed')
        .$if(name !== undefined, (query) => query.where('nameKey', '=', nameKeyOf(name!)))
        .$if(before !== undefined, (query) => query.where('id', '<', before!))
        .orderBy('id', 'desc')
        .limit(PAGE_SIZE)
        .execute(),
    );
    return rows.map(({ state, ...entry }) => ({ ...entry, listed: state === 'listed' }));
  }

  /** Erases an entry's name and replay. The player's next best entry takes its row. */
  remove(contest: Contest, id: number): Promise<void> {
    return this.#database.write(async (queries) => {
      const entry = await requireEntry(queries, id, contest.name);
      await unlist(queries, entry);
      const erased = { state: 'removed', player: '', name: '', nameKey: '' } as const;
      await queries.updateTable('scores').set(erased).where('id', '=', id).execute();
      await queries.deleteFrom('replays').where('id', '=', id).execute();
      await updateListing(queries, entry);
    });
  }

  bars(): Promise<Bar[]> {
    return this.#database.read((queries) =>
      queries.selectFrom('bars').select(['id', 'kind', 'name']).orderBy('id', 'desc').execute(),
    );
  }

  barName(name: string): Promise<Bar> {
    return this.#database.write((queries, id) => addBar(queries, { id, kind: 'name', value: nameKeyOf(name), name }));
  }

  /** Bars whoever posted that entry. */
  barPlayer(entryId: number): Promise<Bar> {
    return this.#database.write(async (queries, id) => {
      const { player, name } = await requireEntry(queries, entryId);
      return addBar(queries, { id, kind: 'player', value: player, name });
    });
  }

  liftBar(id: number): Promise<void> {
    return this.#database.write(async (queries) => {
      const bar = await queries.selectFrom('bars').selectAll().where('id', '=', id).executeTakeFirst();
      if (!bar) throw new Refusal('not-found', 'There is no such bar.');
      await queries.deleteFrom('bars').where('id', '=', id).execute();
      await applyBar(queries, bar);
    });
  }
}
