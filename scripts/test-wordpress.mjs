// Tests the plugin on the pinned releases of WordPress, or on those that are named: `npm run test:wordpress -- unstable`.
import { requireChromium } from './browsers/chromium.mjs';
import { installDependencies } from './project.mjs';
import { buildForTests, finish, runNodeTests } from '../test/support/test-runs.mjs';
import { PINNED_RELEASES, RELEASES, requirePackages } from '../test/wordpress/wordpress-releases.mjs';
import { startWordPress } from '../test/wordpress/wordpress-site.mjs';

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(RELEASES, name));
if (unknown) throw new Error(`There is no release "${unknown}". Name ${Object.keys(RELEASES).join(' or ')}.`);

installDependencies();
requireChromium();
requirePackages();
await buildForTests();

// Imported late, because a fresh clone has no dependencies yet.
const { PLUGIN_ZIP } = await import('./build/wordpress-plugin.mjs');
const { uploadPlugin } = await import('../test/wordpress/browser.mjs');

const runs = [];
for (const name of named.length ? named : PINNED_RELEASES) {
  Object.assign(process.env, await startWordPress(RELEASES[name]()));
  await uploadPlugin(PLUGIN_ZIP);
  runs.push(await runNodeTests('wordpress'));
}
finish(...runs);
