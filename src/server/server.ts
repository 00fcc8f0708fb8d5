import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { readConfig } from './config.js';
import { Database } from './database/database.js';
import { adminRoutes } from './http/admin-routes.js';
import { createApp } from './http/app.js';
import type { Secrets } from './http/identity.js';
import { scoreRoutes } from './http/score-routes.js';
import { Visitors } from './http/visitors.js';
import { memoryLogs } from './rooms/room-log.js';
import { Rooms } from './rooms/rooms.js';
import { Leaderboard } from './scores/leaderboard.js';
import { Moderation } from './scores/moderation.js';
import { Seeds } from './scores/seeds.js';
import { Verifier } from './scores/verifier.js';

export { defaultDatabase } from './database/default-database.js';

/** How long the requests that are under way get to finish when the server stops, in milliseconds. */
const STOP_WAIT = 5000;
const STOP_POLL = 50;

export interface ServerOptions extends Secrets {
  /** 0 takes any that is free. */
  readonly port?: number;
  readonly host?: string;
  /** The contents of the settings file. */
  readonly config?: unknown;
  /** An SQLite file, or a `postgres://` address. */
  readonly database: string;
  /** A `redis://` address. Without it, rooms are kept in memory. */
  readonly redis?: string;
}

export interface RunningServer {
  /** It ends in a slash. */
  readonly address: string;
  close(): Promise<void>;
}

/** Takes no more requests, and waits for those that are under way. */
async function drain(server: Server): Promise<void> {
  // A connection that is kept alive stays open after its last answer.
  const sweep = setInterval(() => server.closeIdleConnections(), STOP_POLL);
  const limit = setTimeout(() => server.closeAllConnections(), STOP_WAIT);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(limit);
}

/** Resolves once the server listens. It rejects, and leaves nothing running, if a setting is bad or a store is away. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port = 4180, host = '127.0.0.1', config: given = {} } = options;
  const config = readConfig(given);
  const redis =
    options.redis === undefined ? undefined : new (await import('./rooms/redis-logs.js')).RedisLogs(options.redis);
  const logs = redis ?? memoryLogs;
  const visitors = new Visitors(config.proxies, config.requestsPerMinute);
  const rooms = new Rooms(config, visitors, logs);
  const database = new Database(options.database);
  const verifier = new Verifier();
  const server = createServer();

  async function close(): Promise<void> {
    await Promise.all([drain(server), rooms.close()]);
    await Promise.all([verifier.close(), database.close()]);
  }

  try {
    await database.migrate();
    await redis?.connect();
    const leaderboard = new Leaderboard(database, new Seeds(await database.readSeedSecret()), verifier);
    for (const contest of config.contests.values()) await leaderboard.requireSameOptions(contest);
    const app = createApp({
      config,
      visitors,
      routes: [scoreRoutes(config, options, leaderboard), adminRoutes(config, options, new Moderation(database))],
      checkHealth: () => Promise.all([database.readSeedSecret(), logs.checkHealth()]),
    });
    server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));
    server.on('upgrade', (request, stream, head) => rooms.upgrade(request, stream, head));
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await close();
    throw error;
  }
  return { address: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`, close };
}
