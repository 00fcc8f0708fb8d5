import { randomBytes } from 'node:crypto';
import type { ColumnDefinitionBuilder, Migration } from 'kysely';
import { importFirstRelease } from './first-release.js';
import type { Queries } from './tables.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const primaryKey = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

async function createScores({ schema }: Queries): Promise<void> {
  await schema
    .createTable('scores')
    .addColumn('id', 'bigint', primaryKey)
    .addColumn('contest', 'text', required)
    .addColumn('period', 'text', required)
    .addColumn('seed', 'text', (column) => column.notNull().unique())
    .addColumn('player', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('nameKey', 'text', required)
    .addColumn('score', 'bigint', required)
    .addColumn('lines', 'bigint', required)
    .addColumn('time', 'bigint', required)
    .addColumn('sortKey', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('rankWhenPosted', 'bigint')
    .addColumn('postedAt', 'bigint')
    .execute();
  await schema
    .createTable('replays')
    .addColumn('id', 'bigint', primaryKey)
    .addColumn('replay', 'text', required)
    .execute();
  const indexes = {
    scoresByRank: ['contest', 'period', 'state', 'sortKey'],
    scoresByPlayer: ['player', 'contest', 'period', 'state', 'sortKey'],
    scoresByName: ['nameKey', 'contest', 'id'],
    scoresByAge: ['contest', 'id'],
  };
  for (const [name, columns] of Object.entries(indexes)) {
    await schema.createIndex(name).on('scores').columns(columns).execute();
  }
}

async function createTables(queries: Queries): Promise<void> {
  const { schema } = queries;
  await createScores(queries);
  await schema
    .createTable('rankBlocks')
    .addColumn('contest', 'text', required)
    .addColumn('period', 'text', required)
    .addColumn('firstKey', 'text', required)
    .addColumn('size', 'integer', required)
    .addPrimaryKeyConstraint('rankBlocksKey', ['contest', 'period', 'firstKey'])
    .execute();
  await schema
    .createTable('bars')
    .addColumn('id', 'bigint', primaryKey)
    .addColumn('kind', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('name', 'text', required)
    .addUniqueConstraint('barsByValue', ['kind', 'value'])
    .execute();
  await schema
    .createTable('storedSeeds')
    .addColumn('seed', 'text', primaryKey)
    .addColumn('issuedAt', 'bigint', required)
    .execute();
  await schema
    .createTable('installation')
    .addColumn('seedSecret', 'text', required)
    .addColumn('lastId', 'bigint', required)
    .execute();
  const seedSecret = randomBytes(32).toString('hex');
  await queries.insertInto('installation').values({ seedSecret, lastId: 0 }).execute();
}

async function createListOptions({ schema }: Queries): Promise<void> {
  await schema
    .createTable('listOptions')
    .addColumn('contest', 'text', required)
    .addColumn('period', 'text', required)
    .addColumn('options', 'text', required)
    .addPrimaryKeyConstraint('listOptionsKey', ['contest', 'period'])
    .execute();
}

/** They run in the order of their names. Never change one that has been released: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-tables': { up: createTables },
  '002-first-release': { up: importFirstRelease },
  '003-list-options': { up: createListOptions },
};
