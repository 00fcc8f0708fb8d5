import { readReplayText } from '../../core/formats/replay-reader.js';
import { sortKeyOf } from '../contests/contest.js';
import { bareReplay } from '../contests/judge.js';
import { nameKeyOf } from '../names.js';
import { updateListing } from './standings.js';
import type { Queries, ScoreRow, Tables } from './tables.js';

/** The tables of the first release's `leaderboard.sqlite`. */
type FirstTables = {
  seeds: Tables['storedSeeds'];
  entries: Pick<ScoreRow, 'id' | 'seed' | 'name' | 'score' | 'lines' | 'rankWhenPosted'> & { replay: string };
};

/** The first release had one contest, with no periods. */
export const FIRST_LIST = { contest: 'default', period: 'all' };

/** Today's reader has more limits than that release's. One replay that it refuses must not keep the server from starting. */
function readOldReplay(replay: string): { replay: string; time: number } {
  try {
    return { replay: bareReplay(replay), time: readReplayText(replay).time };
  } catch {
    return { replay, time: 0 };
  }
}

function toScoreRow(entry: Omit<FirstTables['entries'], 'replay'>, time: number): ScoreRow {
  const { id, name, score, lines } = entry;
  return {
    ...entry,
    ...FIRST_LIST,
    // It did not know returning players, so each entry keeps a row of its own.
    player: `entry ${id}`,
    nameKey: nameKeyOf(name),
    time,
    sortKey: sortKeyOf('score', { score, lines, time }, id),
    state: 'unlisted',
    postedAt: null,
  };
}

/** Moves the entries and the unused seeds of a `leaderboard.sqlite` into today's tables. Any other database is left alone. */
export async function importFirstRelease(queries: Queries): Promise<void> {
  const tables = await queries.introspection.getTables();
  const oldEntries = tables.find(({ name }) => name === 'entries');
  if (!oldEntries?.columns.some(({ name }) => name === 'rank_when_posted')) return;

  const old = queries.withTables<FirstTables>();
  for (const { id } of await old.selectFrom('entries').select('id').orderBy('id').execute()) {
    const query = old.selectFrom('entries').selectAll().where('id', '=', id);
    const { replay: posted, ...entry } = await query.executeTakeFirstOrThrow();
    const { replay, time } = readOldReplay(posted);
    const row = toScoreRow(entry, time);
    await queries.insertInto('replays').values({ id, replay }).execute();
    await queries.insertInto('scores').values(row).execute();
    await updateListing(queries, row);
    await queries.updateTable('installation').set({ lastId: id }).execute();
  }
  const seeds = old.selectFrom('seeds').select(['seed', 'issuedAt']);
  await old.insertInto('storedSeeds').columns(['seed', 'issuedAt']).expression(seeds).execute();
  await queries.schema.dropTable('entries').execute();
  await queries.schema.dropTable('seeds').execute();
}
