import { setTimeout as sleep } from 'node:timers/promises';
import { CamelCasePlugin, Kysely, Migrator, sql, type Dialect } from 'kysely';
import { Refusal, Unavailable } from '../refusal.js';
import { MIGRATIONS } from './migrations.js';
import { postgresDialect } from './postgres.js';
import { isLocked, sqliteDialect } from './sqlite.js';
import type { Queries, Tables } from './tables.js';

/** How long a request waits for another program's lock on an SQLite file, in milliseconds. */
const LOCK_WAIT = 2000;
const LOCK_POLL = 10;

function dialectOf(address: string): Dialect {
  const [, scheme] = /^\s*(\w{2,}):\/\//.exec(address) ?? [];
  if (!scheme) return sqliteDialect(address);
  if (/^postgres(ql)?$/i.test(scheme)) return postgresDialect(address.trim());
  // The rest of the address may hold a password.
  throw new Error(`Bad --database: expected a file or a postgres:// address, not ${scheme}://`);
}

/** SQLite or PostgreSQL, behind the same queries. Each failure of either is thrown as `Unavailable`. */
export class Database {
  readonly #queries: Queries;

  /** `address` is a file, or begins with `postgres://`. */
  constructor(address: string) {
    this.#queries = new Kysely<Tables>({ dialect: dialectOf(address), plugins: [new CamelCasePlugin()] });
  }

  /** Brings the tables up to date, whole or not at all. */
  migrate(): Promise<void> {
    return this.#attempt(async () => {
      const provider = { getMigrations: async () => MIGRATIONS };
      const { error } = await new Migrator({ db: this.#queries, provider }).migrateToLatest();
      if (error) throw error;
    });
  }

  read<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result> {
    return this.#attempt(() => work(this.#queries));
  }

  /**
   * Runs `work` in a transaction, and resolves once that is committed. It is given a new id for any row that it adds.
   * Taking the id locks its row, so all the servers on a database write one at a time.
   */
  write<Result>(work: (queries: Queries, id: number) => Promise<Result>): Promise<Result> {
    return this.#attempt(() =>
      this.#queries.transaction().execute(async (queries) => {
        await queries
          .updateTable('installation')
          .set({ lastId: sql`last_id + 1` })
          .execute();
        const { lastId } = await queries.selectFrom('installation').select('lastId').executeTakeFirstOrThrow();
        return work(queries, lastId);
      }),
    );
  }

  /** The secret that signs seeds. It is the same for all the servers on this database. */
  async readSeedSecret(): Promise<string> {
    const row = await this.read((queries) => queries.selectFrom('installation').selectAll().executeTakeFirstOrThrow());
    return row.seedSecret;
  }

  close(): Promise<void> {
    return this.#queries.destroy();
  }

  async #attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    const deadline = performance.now() + LOCK_WAIT;
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (error instanceof Refusal) throw error;
        if (!isLocked(error) || performance.now() > deadline) throw new Unavailable('The database', error);
        await sleep(LOCK_POLL);
      }
    }
  }
}
