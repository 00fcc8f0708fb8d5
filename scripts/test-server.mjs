// Tests the built server by its command and over HTTP and WebSockets, on SQLite and on a private PostgreSQL and Redis.
import { requireChromium } from './browsers/chromium.mjs';
import { installDependencies } from './project.mjs';
import { requirePostgres } from '../test/server/support/postgres.mjs';
import { requireRedis } from '../test/server/support/redis.mjs';
import { buildForTests, finish, runNodeTests } from '../test/support/test-runs.mjs';

installDependencies();
requireChromium();
requirePostgres();
requireRedis();
await buildForTests();
// Each file has servers and databases of its own, and spends much of its time waiting for them.
finish(await runNodeTests('server', { concurrency: 2 }));
