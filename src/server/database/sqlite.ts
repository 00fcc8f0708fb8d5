import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { CompiledQuery, DatabaseConnection, Dialect, Driver, QueryResult } from 'kysely';
import Sqlite from 'libsql';

/** Whether a query failed because another program is writing. We retry, since SQLite's own wait would block the server. */
export function isLocked(error: unknown): boolean {
  return /database is locked/.test(String(error));
}

class Connection implements DatabaseConnection {
  readonly #file: string;
  #handle?: Sqlite.Database;
  #inode?: number;
  #hasFailed = false;

  constructor(file: string) {
    this.#file = file;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const statement = this.#open().prepare(sql);
      if (statement.columns().length) return { rows: statement.all([...parameters]) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run([...parameters]).changes) };
    } catch (error) {
      this.#hasFailed = true;
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error('The SQLite driver does not stream.');
  }

  begin(): void {
    this.#open().exec('BEGIN IMMEDIATE');
  }

  commit(): void {
    this.#open().exec('COMMIT');
  }

  /** After some errors, such as a full disk, SQLite has already rolled back. */
  rollBack(): void {
    if (this.#handle?.inTransaction) this.#handle.exec('ROLLBACK');
  }

  /** In libsql, a statement that failed can stay open, and keep later writes on its handle from being committed. */
  closeIfFailed(): void {
    if (this.#hasFailed) this.close();
  }

  close(): void {
    this.#handle?.close();
    this.#handle = undefined;
    this.#hasFailed = false;
  }

  /** SQLite goes on writing to a file that has been deleted or replaced, and all of that would be lost. */
  #requireSameFile(): void {
    const inode = statSync(this.#file, { throwIfNoEntry: false })?.ino;
    this.#inode ??= inode;
    if (inode !== this.#inode) throw new Error('its file was moved or replaced. Put it back, or restart the server');
  }

  #open(): Sqlite.Database {
    this.#requireSameFile();
    if (this.#handle) return this.#handle;
    const handle = new Sqlite(this.#file, { timeout: 0 });
    try {
      // With a write-ahead log, lists can be read while another program writes.
      handle.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    } catch (error) {
      handle.close();
      throw error;
    }
    return (this.#handle = handle);
  }
}

/** Lends its one connection to one query or transaction at a time. */
class SqliteDriver implements Driver {
  readonly #connection: Connection;
  #lastTurn: Promise<void> = Promise.resolve();
  #endTurn?: () => void;

  constructor(file: string) {
    this.#connection = new Connection(file);
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<Connection> {
    const earlierTurn = this.#lastTurn;
    let endTurn!: () => void;
    this.#lastTurn = new Promise((resolve) => (endTurn = resolve));
    await earlierTurn;
    this.#endTurn = endTurn;
    return this.#connection;
  }

  async releaseConnection(): Promise<void> {
    this.#connection.closeIfFailed();
    this.#endTurn!();
  }

  async beginTransaction(): Promise<void> {
    this.#connection.begin();
  }

  async commitTransaction(): Promise<void> {
    this.#connection.commit();
  }

  async rollbackTransaction(): Promise<void> {
    this.#connection.rollBack();
  }

  async destroy(): Promise<void> {
    (await this.acquireConnection()).close();
  }
}

/** Kysely would otherwise migrate outside a transaction, and a crash would leave the work half done. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely's own dialect for SQLite cannot take the write lock up front, or replace a handle. */
export function sqliteDialect(file: string): Dialect {
  mkdirSync(dirname(file), { recursive: true });
  return {
    createDriver: () => new SqliteDriver(file),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (queries) => new SqliteIntrospector(queries),
  };
}
