// Results from different games cannot be compared, so a list keeps the options with which its entries were played.
import { isDeepStrictEqual } from 'node:util';
import { requireOptions } from '../../core/game/catalog.js';
import type { Contest } from '../contests/contest.js';
import type { Queries } from './tables.js';

/**
 * Says what is wrong if the period already has entries that were played with other options than the contest has now.
 * The first release stored no options, so its entries go with any.
 */
export async function findOptionsConflict(
  queries: Queries,
  { name: contest, options }: Contest,
  period: string,
): Promise<string | undefined> {
  const list = queries.selectFrom('listOptions').where((where) => where.and({ contest, period }));
  const stored = await list.select('options').executeTakeFirst();
  // With the defaults filled in, two ways of writing the same game are equal.
  if (!stored || isDeepStrictEqual(requireOptions(JSON.parse(stored.options)), requireOptions(options))) return;

  const entries = queries.selectFrom('scores').where((where) => where.and({ contest, period }));
  if (!(await entries.where('state', '!=', 'removed').select('id').limit(1).executeTakeFirst())) return;
  return (
    `Bad setting contests.${contest}.options: the period "${period}" has entries that were played with ${stored.options}. ` +
    'Put those options back, or give the contest a new name'
  );
}

/** Call it before an entry is added. It throws if another server on this database has filled the list with other games. */
export async function recordOptions(queries: Queries, contest: Contest, period: string): Promise<void> {
  const conflict = await findOptionsConflict(queries, contest, period);
  if (conflict) throw new Error(conflict);
  const options = JSON.stringify(contest.options);
  await queries
    .insertInto('listOptions')
    .values({ contest: contest.name, period, options })
    .onConflict((existing) => existing.columns(['contest', 'period']).doUpdateSet({ options }))
    .execute();
}
