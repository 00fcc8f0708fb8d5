// The two kinds of database behind one interface, so that the same tests run on both.
import { execFileSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe } from 'node:test';
import Database from 'libsql';
import { temporaryFolder } from '../../support/temporary-folder.mjs';
import { connect, Postgres, POSTGRES_USER } from './postgres.mjs';
import { killServers } from './server.mjs';

/** The system then refuses the process's writes, as it does on a full disk. Unlike a small disk, this needs no root. */
function limitFileSize(pid, bytes, user) {
  execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`], user);
}

export const sqlite = {
  name: 'SQLite',
  open() {},
  close() {},
  create: () => join(temporaryFolder(), 'scores.sqlite'),

  /** `lock`, `fill` and `takeAway` each give the function that ends the trouble. */
  lock(database) {
    const other = new Database(database, { timeout: 10_000 });
    other.exec('BEGIN EXCLUSIVE');
    return () => {
      other.exec('ROLLBACK');
      other.close();
    };
  },

  fill({ child }) {
    limitFileSize(child.pid, 0);
    return () => limitFileSize(child.pid, 'unlimited');
  },

  takeAway(database) {
    renameSync(database, `${database}.away`);
    return () => renameSync(`${database}.away`, database);
  },
};

export const postgres = {
  name: 'PostgreSQL',
  cluster: undefined,
  open: async () => (postgres.cluster = await Postgres.create()),
  close: () => postgres.cluster.stop(),
  create: () => postgres.cluster.createDatabase(),

  async lock(database) {
    const other = await connect(database);
    const { rows } = await other.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
    await other.query(`BEGIN; LOCK ${rows.map(({ tablename }) => tablename).join()}`);
    return () => other.end();
  },

  /** PostgreSQL shuts down when it cannot write its log, so its owner has to start it again. */
  async fill() {
    for (const pid of await postgres.cluster.processIds()) limitFileSize(pid, 0, POSTGRES_USER);
    return async () => {
      await postgres.cluster.stop();
      await postgres.cluster.start();
    };
  },

  async takeAway() {
    await postgres.cluster.stop();
    return () => postgres.cluster.start();
  },
};

/** Declares the same suite for each kind of database. */
export function describeOnEach(title, declare) {
  for (const kind of [sqlite, postgres]) {
    describe(`${title}, on ${kind.name}`, () => {
      before(() => kind.open());
      after(async () => {
        await killServers();
        await kind.close();
      });
      declare(kind);
    });
  }
}
