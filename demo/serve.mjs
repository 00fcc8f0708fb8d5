import { fileURLToPath } from 'node:url';
import { preview } from 'vite';
import { MANUAL_PAGES, manualPage } from './manual.mjs';

/** The pages' own links are relative, so a folder's address must end in a slash. */
const REDIRECTS = new Map([
  ['/', '/demo/'],
  ['/index.html', '/demo/'],
  ['/demo', '/demo/'],
  ['/demo/leaderboard', '/demo/recipes/leaderboard.html'],
  ['/demo/leaderboard/', '/demo/recipes/leaderboard.html'],
  ['/demo/leaderboard/index.html', '/demo/recipes/leaderboard.html'],
  ['/demo/recipes', '/demo/#recipes'],
  ['/demo/recipes/', '/demo/#recipes'],
]);

/** All that is served from the clone, which may also hold a database or secrets. None can match `..` or an escape. */
const SHOWCASE_FILES = [
  /^\/demo\/$/,
  /^\/demo\/([\w-]+\/)*[\w-]+\.(html|css|js)$/,
  /^\/dist\/(browser\/[\w-]+|tetris-game)\.js(\.map)?$/,
  /^\/docs\/pictures\/[\w-]+\.png$/,
  /^\/(custom-elements\.json|LICENSE)$/,
];

/** What is passed on to `tetris-server`. */
const SERVER_PATHS = /^\/(contests|health|admin|browser|rooms)([/?]|$)/;

function route(request, response, next) {
  const [, path, query] = request.url.match(/^([^?]*)(.*)$/);
  if (REDIRECTS.has(path)) {
    const [page, section] = REDIRECTS.get(path).split(/(?=#)/);
    return response.writeHead(302, { location: page + query + (section ?? '') }).end();
  }
  const page = MANUAL_PAGES.test(path) && manualPage(path);
  if (page) return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page);
  if ([...SHOWCASE_FILES, SERVER_PATHS].some((pattern) => pattern.test(path))) return next();
  response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
}

/** Serves the showcase with the built files, as a site would. `server` is the address of a running `tetris-server`. */
export function serveShowcase({ port, server }) {
  return preview({
    configFile: false,
    root: fileURLToPath(new URL('..', import.meta.url)),
    appType: 'mpa',
    build: { outDir: '.' },
    // It is for the server to say which origins may use it.
    preview: { port, cors: false, proxy: { [SERVER_PATHS.source]: { target: server, ws: true, xfwd: true } } },
    plugins: [{ name: 'showcase', configurePreviewServer: ({ middlewares }) => void middlewares.use(route) }],
    logLevel: 'error',
  });
}
