// Usage: npm run test:browsers -- [firefox] [oldest-firefox] [webkit] [test files or globs]
import { resolve } from 'node:path';
import { installDependencies } from './project.mjs';
import { finish, runBrowserTests } from '../test/support/test-runs.mjs';

/** Imported late, because a fresh clone has no dependencies yet. */
const LAUNCHERS = {
  firefox: async () => (await import('./browsers/firefox.mjs')).firefoxLauncher(),
  'oldest-firefox': async () => (await import('./browsers/oldest-firefox.mjs')).oldestFirefoxLauncher(),
  webkit: async () => (await import('./browsers/webkit.mjs')).webkitLauncher(),
};

const args = process.argv.slice(2);
const engines = Object.keys(LAUNCHERS);
const chosenEngines = engines.filter((engine) => args.includes(engine));
const files = args.filter((arg) => !engines.includes(arg)).map((file) => resolve(file));

installDependencies();
const browsers = [];
for (const engine of chosenEngines.length ? chosenEngines : engines) browsers.push(await LAUNCHERS[engine]());
finish(await runBrowserTests({ browsers, ...(files.length && { files }) }));
