// Whole pages on a loopback server, in a real Chromium.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, requireChromium } from '../../scripts/browsers/chromium.mjs';
import { projectPath } from '../../scripts/project.mjs';

const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.html': 'text/html', '.css': 'text/css' };

export const MODULE_SCRIPT = '<script type="module" src="/dist/browser/tetris-game.js"></script>';
export const LOADER_SCRIPT = '<script type="module" src="/dist/browser/loader.js"></script>';
export const CLASSIC_SCRIPT = '<script src="/dist/tetris-game.js"></script>';
export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Chromium starts these processes for every window, which doubles the time that a short test takes. */
const SLOW_FEATURES = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';
/** Chromium takes only one list. So this repeats, from Playwright's, what would go online or hold back input. */
const DISTURBING_FEATURES =
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,PaintHolding';
/** Without this, Chromium remembers a failed import until the page is reloaded, as most visitors' browsers do. */
const FORGETS_FAILED_IMPORTS = 'ModuleMapDoNotCacheFailedFetch';
const ARGS = [
  ...CHROMIUM_ARGS,
  `--disable-features=${SLOW_FEATURES},${DISTURBING_FEATURES},${FORGETS_FAILED_IMPORTS}`,
  `--disable-blink-features=${FORGETS_FAILED_IMPORTS}`,
];

export function launchChromium({ extraArgs = [], ...options } = {}) {
  return chromium.launch({ executablePath: requireChromium(), args: [...ARGS, ...extraArgs], ...options });
}

/** Serves a folder, and any text that is added with `add`. */
export async function serve(folder = projectPath()) {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const { body, headers } = added.get(path) ?? { body: await readFile(folder + path).catch(() => null) };
    const type = `${TYPES[extname(path)] ?? 'application/octet-stream'}; charset=utf-8`;
    response.writeHead(body === null ? 404 : 200, { 'content-type': type, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Gives the text's address. */
    add(body, { path = `/page-${added.size}.html`, headers } = {}) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function documentWith(body, { head = MODULE_SCRIPT, lang = 'en' } = {}) {
  return `<!doctype html><html lang="${lang}"><head><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Test</title><link rel="icon" href="data:,">${head}</head><body>${body}</body></html>`;
}

/** A server and a browser. `open` gives a page whose `problems` collect its errors and warnings. */
export async function startSite({ folder, ...launchOptions } = {}) {
  const [server, browser] = await Promise.all([serve(folder), launchChromium(launchOptions)]);
  async function visit(url, { init, ...contextOptions } = {}) {
    const context = await browser.newContext({ viewport: { width: 900, height: 720 }, ...contextOptions });
    const page = await context.newPage();
    page.problems = [];
    page.on('pageerror', (error) => page.problems.push(error.message));
    page.on('console', (line) => /error|warning/.test(line.type()) && page.problems.push(line.text()));
    if (init) await page.addInitScript(init);
    await page.goto(url);
    return page;
  }
  return {
    server,
    browser,
    visit,
    open: (body, { head, lang, headers, ...options } = {}) =>
      visit(server.add(documentWith(body, { head, lang }), { headers }), options),
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    async close() {
      await browser.close();
      server.close();
    },
  };
}
