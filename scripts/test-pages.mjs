// The slow tests of what is built: whole pages, the demos, and the package in real apps.
import { requireChromium } from './lib/chromium.mjs';
import { requireFonts } from './lib/fonts.mjs';
import { installDependencies } from './lib/project.mjs';
import { finish, PAGE_FOLDERS, runNodeTests } from './lib/test-runs.mjs';

installDependencies();
requireChromium();
requireFonts();
await import('./build.mjs');
finish(await runNodeTests(PAGE_FOLDERS));
