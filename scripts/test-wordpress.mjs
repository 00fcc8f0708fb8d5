import { requireChromium } from './lib/chromium.mjs';
import { installDependencies } from './lib/project.mjs';
import { finish, runPageTests } from './lib/test-runs.mjs';
import { startWordPress } from './lib/wordpress-site.mjs';

installDependencies();
requireChromium();
await import('./build.mjs');
Object.assign(process.env, await startWordPress());

// Imported late, because a fresh clone has no dependencies yet.
const { PLUGIN_ZIP } = await import('./lib/wordpress-plugin.mjs');
const { uploadPlugin } = await import('../test/wordpress/browser.mjs');
await uploadPlugin(PLUGIN_ZIP);
finish(await runPageTests(['test/wordpress']));
