// Installs what is missing of the browsers, fonts and servers that the slow tests need. Each suite would also install
// its own, but suites that run at the same time cannot share apt.
import { requireChromium } from './browsers/chromium.mjs';
import { firefoxLauncher } from './browsers/firefox.mjs';
import { requireFonts } from './browsers/fonts.mjs';
import { oldestFirefoxLauncher } from './browsers/oldest-firefox.mjs';
import { webkitLauncher } from './browsers/webkit.mjs';
import { requirePostgres } from '../test/server/support/postgres.mjs';
import { requireRedis } from '../test/server/support/redis.mjs';
import { requirePackages } from '../test/wordpress/wordpress-releases.mjs';

requireChromium();
requireFonts();
requirePostgres();
requireRedis();
requirePackages();
// Making a launcher installs its browser, and does not start it.
firefoxLauncher();
oldestFirefoxLauncher();
webkitLauncher();
