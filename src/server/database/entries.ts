import { Refusal } from '../refusal.js';
import type { BarRow, Queries, ScoreRow } from './tables.js';

export function findEntryOnSeed(queries: Queries, seed: string): Promise<ScoreRow | undefined> {
  return queries.selectFrom('scores').selectAll().where('seed', '=', seed).executeTakeFirst();
}

/** An entry's replay. That of a removed entry has been deleted. */
export async function findReplay(queries: Queries, id: number): Promise<string | undefined> {
  return (await queries.selectFrom('replays').select('replay').where('id', '=', id).executeTakeFirst())?.replay;
}

export function refuseMissingEntry(): never {
  throw new Refusal('not-found', 'There is no such entry.');
}

/** The entry with that id, unless it was removed. With `contest`, it must be in that contest. */
export async function requireEntry(queries: Queries, id: number, contest?: string): Promise<ScoreRow> {
  const entry = await queries.selectFrom('scores').selectAll().where('id', '=', id).executeTakeFirst();
  return entry && entry.state !== 'removed' && entry.contest === (contest ?? entry.contest)
    ? entry
    : refuseMissingEntry();
}

/** A bar on this player, or else on this name. */
export function findBar(
  queries: Queries,
  { player, nameKey }: Pick<ScoreRow, 'player' | 'nameKey'>,
): Promise<BarRow | undefined> {
  return queries
    .selectFrom('bars')
    .selectAll()
    .where(({ or, and }) => or([and({ kind: 'player', value: player }), and({ kind: 'name', value: nameKey })]))
    .orderBy('kind', 'desc')
    .executeTakeFirst();
}
