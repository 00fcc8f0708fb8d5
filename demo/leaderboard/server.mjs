import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { createApi } from './api.mjs';

const PAGE_FILES = ['page.css', 'page.js', 'dealer.js', 'requests.js', 'unposted.js'];
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

function load(path) {
  return { type: `${TYPES[extname(path)]}; charset=utf-8`, body: readFileSync(new URL(path, import.meta.url)) };
}

/** Requests are looked up in this list and never turned into paths, so none can reach another file. */
function loadFiles() {
  const gameFiles = readdirSync(new URL('../../dist/browser', import.meta.url));
  return new Map([
    ['/', load('index.html')],
    ...PAGE_FILES.map((file) => [`/${file}`, load(file)]),
    ['/styles/base.css', load('../styles/base.css')],
    ...gameFiles.map((file) => [`/dist/browser/${file}`, load(`../../dist/browser/${file}`)]),
  ]);
}

/** Serves the page and its API to this machine only. Port 0 takes any that is free. */
export async function startServer({ port, contest }) {
  const files = loadFiles();
  const api = createApi(contest);
  const server = createServer((request, response) => {
    const file = request.method === 'GET' && files.get(request.url.split('?')[0]);
    if (file) response.writeHead(200, { 'content-type': file.type }).end(file.body);
    else api(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}
