import { Socket } from 'node:net';
import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';
import { logFault } from '../log.js';

/** In milliseconds: for a connection, and for a statement with its wait for a lock. */
const TIME_LIMIT = 3000;
/** A database that is silent for longer than a statement may take is out of reach. */
const SILENCE_LIMIT = TIME_LIMIT + 2000;

function createSocket(): Socket {
  const socket: Socket = new Socket().setTimeout(SILENCE_LIMIT, () => socket.destroy(new Error('it does not answer')));
  return socket;
}

export function postgresDialect(connectionString: string): Dialect {
  // By default pg gives a bigint as text. All of ours are safe integers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    stream: createSocket,
    connectionTimeoutMillis: TIME_LIMIT,
    statement_timeout: TIME_LIMIT,
    // A server that freezes in a transaction must not keep the write lock from the others.
    idle_in_transaction_session_timeout: SILENCE_LIMIT,
    // An idle connection is closed before its silence looks like a fault.
    idleTimeoutMillis: TIME_LIMIT,
  });
  // An error event with no listener ends the process. A connection that is in use also fails its query, which is logged.
  pool.on('error', (error) => logFault('An idle connection to the database', error));
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}
