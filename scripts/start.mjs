import { installDependencies } from './project.mjs';

installDependencies();
await import('./build.mjs');
const { serveShowcase } = await import('../demo/serve.mjs');
const { defaultDatabase, startServer } = await import('../dist/server/server.js');

const database = defaultDatabase();
// It is reached through the showcase's address, so any port will do.
const server = await startServer({
  port: 0,
  database,
  // The builder makes a new preview at each key press, and that asks for a list and a seed.
  config: { requestsPerMinute: 10_000 },
  adminToken: process.env.TETRIS_ADMIN_TOKEN?.trim(),
  signInSecret: process.env.TETRIS_SIGN_IN_SECRET,
});
const [address] = (await serveShowcase({ server: server.address })).resolvedUrls.local;
console.log(`
The game:        ${address}demo/tetris.html
The showcase:    ${address}demo/
The manual:      ${address}docs/README.md
The leaderboard: ${address}demo/recipes/leaderboard.html
An online match: ${address}demo/recipes/online.html
Scores are kept in ${database}
`);
