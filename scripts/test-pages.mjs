// The slow tests of what is built: whole pages, the demos, and the package in real apps.
import { requireChromium } from './browsers/chromium.mjs';
import { requireFonts } from './browsers/fonts.mjs';
import { installDependencies } from './project.mjs';
import { finish, runNodeTests } from '../test/support/test-runs.mjs';

installDependencies();
requireChromium();
requireFonts();
await import('./build.mjs');
finish(await runNodeTests('pages'));
