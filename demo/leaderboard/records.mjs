import { fileURLToPath } from 'node:url';
import Database from 'libsql';

export const DATABASE_FILE =
  process.env.LEADERBOARD_FILE || fileURLToPath(new URL('../../leaderboard.sqlite', import.meta.url));
export const MAX_SEEDS = 10_000;

const SETUP = `
  PRAGMA busy_timeout = 2000;
  CREATE TABLE IF NOT EXISTS seeds (id INTEGER PRIMARY KEY, seed TEXT NOT NULL UNIQUE, issued_at INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS entries (
    id INTEGER PRIMARY KEY,
    seed TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    rank_when_posted INTEGER,
    replay TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS entries_by_score ON entries (score DESC, id);
`;

/** The seeds that were issued and the games that were entered, in SQLite. What is added is on disk at once. */
export class Records {
  #database;

  constructor(file) {
    this.#database = new Database(file);
    this.#database.exec(SETUP);
  }

  /** Only the newest seeds are kept, so that visitors who never post cannot fill the disk. */
  addSeed(seed, time) {
    const { lastInsertRowid } = this.#run('INSERT INTO seeds (seed, issued_at) VALUES (?, ?)', seed, time);
    this.#run('DELETE FROM seeds WHERE id <= ?', lastInsertRowid - MAX_SEEDS);
  }

  timeOfIssue(seed) {
    return this.#select('SELECT issued_at FROM seeds WHERE seed = ?', seed)[0]?.issued_at;
  }

  addEntry({ seed, name, score, lines, rank, replay }) {
    const sql = 'INSERT INTO entries (seed, name, score, lines, rank_when_posted, replay) VALUES (?, ?, ?, ?, ?, ?)';
    this.#run(sql, seed, name, score, lines, rank, replay);
  }

  entryOn(seed) {
    return this.#select('SELECT score, rank_when_posted AS rank, replay FROM entries WHERE seed = ?', seed)[0];
  }

  /** Of two equal scores, the earlier is ahead. */
  best(count) {
    return this.#select('SELECT name, score, lines FROM entries ORDER BY score DESC, id LIMIT ?', count);
  }

  #run(sql, ...values) {
    return this.#database.prepare(sql).run(values);
  }

  #select(sql, ...values) {
    return this.#database.prepare(sql).all(values);
  }
}
