// Tests the built server by its command and over HTTP, on SQLite and on a private PostgreSQL.
import { requireChromium } from './browsers/chromium.mjs';
import { installDependencies } from './project.mjs';
import { requirePostgres } from '../test/server/support/postgres.mjs';
import { finish, runNodeTests } from '../test/support/test-runs.mjs';

installDependencies();
requireChromium();
requirePostgres();
await import('./build.mjs');
finish(await runNodeTests('server'));
