// A database counts rows one by one, so counting all the entries ahead of a player would get slower as a list grows.
// Instead each list is cut into blocks whose sizes are stored. A rank is the sum of the blocks ahead, plus a count
// within the entry's own block.
import type { SelectQueryBuilder } from 'kysely';
import type { List, Queries, Tables } from './tables.js';

const MAX_BLOCK_SIZE = 512;

/** Where an entry stands, or would stand. */
export interface Position extends List {
  readonly sortKey: string;
}

type Selection<Table extends keyof Tables> = SelectQueryBuilder<Tables, Table, object>;

export function listedIn(queries: Queries, { contest, period }: List): Selection<'scores'> {
  return queries.selectFrom('scores').where((where) => where.and({ contest, period, state: 'listed' }));
}

function blocksOf(queries: Queries, { contest, period }: List): Selection<'rankBlocks'> {
  return queries.selectFrom('rankBlocks').where((where) => where.and({ contest, period }));
}

function blockAt(queries: Queries, position: Position): Selection<'rankBlocks'> {
  return blocksOf(queries, position).where('firstKey', '<=', position.sortKey).orderBy('firstKey', 'desc').limit(1);
}

/** One more than the number of listed entries ahead. It is one statement, so that no write can fall between its parts. */
export async function rankAt(queries: Queries, position: Position): Promise<number> {
  const firstKey = blockAt(queries, position).select('firstKey');
  const ahead = blocksOf(queries, position)
    .where('firstKey', '<', firstKey)
    .select(({ fn }) => fn.sum<number>('size').as('count'));
  const within = listedIn(queries, position)
    .where('sortKey', '>=', firstKey)
    .where('sortKey', '<', position.sortKey)
    .select(({ fn }) => fn.countAll<number>().as('count'));
  const counts = await queries.selectNoFrom([ahead.as('ahead'), within.as('within')]).executeTakeFirstOrThrow();
  return (counts.ahead ?? 0) + (counts.within ?? 0) + 1;
}

/** Call it when an entry has just joined its list (1) or left it (-1). */
export async function resizeBlock(queries: Queries, position: Position, change: 1 | -1): Promise<void> {
  const { contest, period } = position;
  const save = (firstKey: string, size: number): Promise<unknown> =>
    queries
      .insertInto('rankBlocks')
      .values({ contest, period, firstKey, size })
      .onConflict((conflict) => conflict.columns(['contest', 'period', 'firstKey']).doUpdateSet({ size }))
      .execute();

  const block = (await blockAt(queries, position).selectAll().executeTakeFirst()) ?? { firstKey: '', size: 0 };
  const size = block.size + change;
  const kept = size > MAX_BLOCK_SIZE ? MAX_BLOCK_SIZE / 2 : size;
  await save(block.firstKey, kept);
  if (kept === size) return;

  const entries = listedIn(queries, position).where('sortKey', '>=', block.firstKey).orderBy('sortKey');
  const middle = await entries.select('sortKey').limit(1).offset(kept).executeTakeFirstOrThrow();
  await save(middle.sortKey, size - kept);
}

/** The periods of a contest that have entries on their lists, the newest first. */
export async function periodsOf(queries: Queries, contest: string): Promise<string[]> {
  const blocks = queries.selectFrom('rankBlocks').where('contest', '=', contest).where('size', '>', 0);
  const rows = await blocks.select('period').distinct().execute();
  return rows
    .map(({ period }) => period)
    .sort()
    .reverse();
}
