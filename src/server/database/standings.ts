import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Result } from '../contests/contest.js';
import { listedIn, rankAt, resizeBlock } from './rank-blocks.js';
import type { List, Queries, ScoreRow, Tables } from './tables.js';

/** A row of a list, as everyone may see it. */
export interface Standing extends Result {
  readonly id: number;
  readonly rank: number;
  readonly name: string;
}

export interface PlayerInList extends List {
  readonly player: string;
}

const SHOWN = ['id', 'name', 'score', 'lines', 'time'] as const;

function isBarred({ exists, selectFrom, or }: ExpressionBuilder<Tables, 'scores'>): Expression<SqlBool> {
  const bars = selectFrom('bars').select('bars.id');
  return or([
    exists(bars.where('kind', '=', 'name').whereRef('value', '=', 'scores.nameKey')),
    exists(bars.where('kind', '=', 'player').whereRef('value', '=', 'scores.player')),
  ]);
}

/** The player's best entry in that state that is not barred, or, for `listed`, the one that is on the list now. */
function findBest(
  queries: Queries,
  { contest, period, player }: PlayerInList,
  state: ScoreRow['state'],
): Promise<(Omit<Standing, 'rank'> & { sortKey: string }) | undefined> {
  return queries
    .selectFrom('scores')
    .select([...SHOWN, 'sortKey'])
    .where((where) => where.and({ player, contest, period, state }))
    .$if(state === 'unlisted', (query) => query.where((where) => where.not(isBarred(where))))
    .orderBy('sortKey')
    .limit(1)
    .executeTakeFirst();
}

async function setState(
  queries: Queries,
  list: List,
  { id, sortKey }: Pick<ScoreRow, 'id' | 'sortKey'>,
  state: 'listed' | 'unlisted',
): Promise<void> {
  await queries.updateTable('scores').set({ state }).where('id', '=', id).execute();
  await resizeBlock(queries, { ...list, sortKey }, state === 'listed' ? 1 : -1);
}

/** Takes the player's row off the list. `updateListing` must follow in the same transaction. */
export async function unlist(queries: Queries, player: PlayerInList): Promise<void> {
  const listed = await findBest(queries, player, 'listed');
  if (listed) await setState(queries, player, listed, 'unlisted');
}

/** Makes the player's best entry that is not barred their only row. Call it after any change to their entries or bars. */
export async function updateListing(queries: Queries, player: PlayerInList): Promise<void> {
  await unlist(queries, player);
  const best = await findBest(queries, player, 'unlisted');
  if (best) await setState(queries, player, best, 'listed');
}

export async function topOf(queries: Queries, list: List, limit: number): Promise<Standing[]> {
  const rows = await listedIn(queries, list).select(SHOWN).orderBy('sortKey').limit(limit).execute();
  return rows.map((row, index) => ({ ...row, rank: index + 1 }));
}

export async function standingOf(queries: Queries, player: PlayerInList): Promise<Standing | null> {
  const listed = await findBest(queries, player, 'listed');
  if (!listed) return null;
  const { sortKey, ...shown } = listed;
  return { ...shown, rank: await rankAt(queries, { ...player, sortKey }) };
}
