// The quick tests: the elements in Chromium, and the headless code in Node.
import { readdirSync } from 'node:fs';
import { requireChromium } from './lib/chromium.mjs';
import { requireFonts } from './lib/fonts.mjs';
import { installDependencies, projectPath } from './lib/project.mjs';
import { finish, PAGE_FOLDERS, runBrowserTests, runNodeTests } from './lib/test-runs.mjs';

const slowFolders = [...PAGE_FOLDERS, 'wordpress'];
const folders = readdirSync(projectPath('test')).filter((folder) => !slowFolders.includes(folder));

installDependencies();
requireChromium();
requireFonts();
await (await import('./lib/bundles.mjs')).bundleLibrary();
finish(await runBrowserTests(), await runNodeTests(folders));
