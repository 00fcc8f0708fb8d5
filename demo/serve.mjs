import { fileURLToPath } from 'node:url';
import { preview } from 'vite';
import { createApi } from './leaderboard/api.mjs';

/** The pages' own links are relative, so a folder's address must end in a slash. */
const REDIRECTS = new Map([
  ['/', '/demo/'],
  ['/index.html', '/demo/'],
  ['/demo', '/demo/'],
  ['/demo/leaderboard', '/demo/leaderboard/'],
  ['/demo/recipes', '/demo/#recipes'],
  ['/demo/recipes/', '/demo/#recipes'],
]);

function redirect(request, response, next) {
  const [, path, query] = request.url.match(/^([^?]*)(.*)$/);
  if (!REDIRECTS.has(path)) return next();
  const [page, section] = REDIRECTS.get(path).split(/(?=#)/);
  response.writeHead(302, { location: page + query + (section ?? '') }).end();
}

/** Serves the showcase with the built files, as a site would, and answers the leaderboard's requests. */
export function serveShowcase({ port, contest } = {}) {
  const api = createApi(contest);
  const routes = {
    name: 'showcase',
    configurePreviewServer({ middlewares }) {
      middlewares.use(redirect);
      middlewares.use('/demo/leaderboard', (request, response, next) =>
        request.url.startsWith('/api/') ? api(request, response) : next(),
      );
    },
  };
  return preview({
    configFile: false,
    root: fileURLToPath(new URL('..', import.meta.url)),
    appType: 'mpa',
    build: { outDir: '.' },
    preview: { port },
    plugins: [routes],
    logLevel: 'error',
  });
}
