import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { temporaryFolder } from './temporary-folder.mjs';
import { startServer } from '../../dist/server/server.js';

export const ADMIN_TOKEN = 'the-admin-token-of-the-tests';
export const SIGN_IN_SECRET = 'the-sign-in-secret-of-the-tests';

const folder = temporaryFolder();

/** Starts the built server in this process, on a free port. Unless `database` is given, it has a temporary SQLite file. */
export async function startTestServer({ config, ...options } = {}) {
  const settings = {
    port: 0,
    database: join(folder, `${randomUUID()}.sqlite`),
    adminToken: ADMIN_TOKEN,
    signInSecret: SIGN_IN_SECRET,
    config: { requestsPerMinute: 1_000_000, ...config },
    ...options,
  };
  return { ...(await startServer(settings)), database: settings.database };
}
