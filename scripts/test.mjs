// The quick tests: the elements in Chromium, and the headless code in Node.
import { requireChromium } from './browsers/chromium.mjs';
import { requireFonts } from './browsers/fonts.mjs';
import { installDependencies } from './project.mjs';
import { finish, runBrowserTests, runNodeTests } from '../test/support/test-runs.mjs';

installDependencies();
requireChromium();
requireFonts();
await (await import('./build/bundles.mjs')).bundleLibrary();
finish(await runBrowserTests(), await runNodeTests('node'));
