import { readdirSync } from 'node:fs';
import { requireChromium } from './lib/chromium.mjs';
import { requireFonts } from './lib/fonts.mjs';
import { installDependencies, projectPath } from './lib/project.mjs';
import { finish, runBrowserTests, runPageTests } from './lib/test-runs.mjs';

// WordPress needs a database and PHP, so it has a command of its own.
const folders = readdirSync(projectPath('test')).filter((folder) => folder !== 'wordpress');

installDependencies();
requireChromium();
requireFonts();
await import('./build.mjs');
finish(await runBrowserTests(), await runPageTests(folders.map((folder) => `test/${folder}`)));
