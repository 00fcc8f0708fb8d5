// A private PostgreSQL on loopback. It imports pg late, because a fresh clone has no dependencies yet.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '../../support/temporary-folder.mjs';
import { findProgram, installDebianPackages, isRoot } from '../../../scripts/programs.mjs';
import { freePort, LOOPBACK } from '../../support/ports.mjs';
import { Program } from './programs.mjs';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
export const POSTGRES_USER = isRoot ? { uid: 65534, gid: 65534 } : {};

/** Debian keeps the server's programs off the PATH. */
function findInitdb() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => b - a) : [];
  const packaged = versions.map((version) => join(DEBIAN_FOLDER, version, 'bin/initdb'));
  return packaged.find(existsSync) ?? findProgram('initdb');
}

export function requirePostgres() {
  if (!findInitdb()) installDebianPackages(['postgresql']);
}

export async function connect(address) {
  const { default: pg } = await import('pg');
  const client = new pg.Client(address);
  await client.connect();
  return client;
}

export class Postgres {
  password = randomUUID();
  #folder = temporaryFolder();
  #options = { ...POSTGRES_USER, cwd: this.#folder };
  #databases = 0;
  #port;
  #program;

  static async create() {
    const postgres = new Postgres();
    postgres.#initialise();
    postgres.#port = await freePort();
    await postgres.start();
    return postgres;
  }

  #initialise() {
    if (isRoot) chownSync(this.#folder, POSTGRES_USER.uid, POSTGRES_USER.gid);
    writeFileSync(join(this.#folder, 'password'), this.password);
    const access = ['--username=tetris', '--auth=scram-sha-256', '--pwfile=password'];
    execFileSync(findInitdb(), ['-D', 'data', '--no-sync', '--no-locale', '-E', 'UTF8', ...access], this.#options);
  }

  /** Starts it again after `stop`, with the same data and port. */
  async start() {
    const args = ['-D', 'data', '-h', LOOPBACK, '-p', this.#port, '-c', 'unix_socket_directories='];
    this.#program = new Program(join(dirname(findInitdb()), 'postgres'), args, this.#options);
    await this.#program.printed(/ready to accept connections/);
  }

  /** SIGQUIT is PostgreSQL's immediate shutdown, which is as good as a crash. */
  stop() {
    return this.#program.stop('SIGQUIT');
  }

  /** Gives the address of a new, empty database. */
  async createDatabase() {
    const name = `scores_${++this.#databases}`;
    await this.#query(`CREATE DATABASE ${name}`);
    return this.#addressOf(name);
  }

  /** The ids of the main process, and of those that serve its other clients. */
  async processIds() {
    const sql = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()";
    return [this.#program.child.pid, ...(await this.#query(sql)).map(({ pid }) => pid)];
  }

  #addressOf(database) {
    return `postgres://tetris:${this.password}@${LOOPBACK}:${this.#port}/${database}`;
  }

  async #query(sql) {
    const client = await connect(this.#addressOf('postgres'));
    const { rows } = await client.query(sql).finally(() => client.end());
    return rows;
  }
}
