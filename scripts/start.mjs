import { installDependencies, projectPath } from './lib/project.mjs';

installDependencies();
await import('./build.mjs');
const { preview } = await import('vite');
const { createApi } = await import('../demo/leaderboard/api.mjs');

/** Answers the leaderboard's requests, so that its recipe runs from the showcase like the others. */
const leaderboard = {
  name: 'leaderboard',
  configurePreviewServer({ middlewares }) {
    const api = createApi();
    middlewares.use('/demo/leaderboard', (request, response, next) =>
      request.url.startsWith('/api/') ? api(request, response) : next(),
    );
  },
};

// The demo pages use the built files, as a site would.
const server = await preview({
  configFile: false,
  root: projectPath(),
  appType: 'mpa',
  build: { outDir: '.' },
  plugins: [leaderboard],
  logLevel: 'error',
});
const [address] = server.resolvedUrls.local;
console.log(`\nThe game:     ${address}demo/tetris.html\nThe showcase: ${address}demo/\n`);
