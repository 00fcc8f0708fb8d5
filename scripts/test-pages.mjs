// The slow tests of what is built: whole pages, the demos, and the package in real apps.
import { requireChromium } from './browsers/chromium.mjs';
import { requireFonts } from './browsers/fonts.mjs';
import { installDependencies } from './project.mjs';
import { buildForTests, finish, runNodeTests } from '../test/support/test-runs.mjs';

installDependencies();
requireChromium();
requireFonts();
await buildForTests();
// Each file has a browser and servers of its own, and spends much of its time waiting for them.
finish(await runNodeTests('pages', { concurrency: 2 }));
