import { existsSync } from 'node:fs';
import { findProgram, installDebianPackages, isRoot } from '../programs.mjs';

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Of what Debian recommends with Chromium, the tests need only the fonts. The rest is mostly for printers. */
const DEBIAN_PACKAGES = ['--no-install-recommends', 'chromium', 'fonts-liberation'];

export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

function findChromium() {
  const onPath = findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable');
  return process.env.CHROME_PATH || onPath || USUAL_PLACES.find(existsSync);
}

/** The path of Chrome or Chromium, which is installed first if there is none. */
export function requireChromium() {
  if (!findChromium()) installDebianPackages(DEBIAN_PACKAGES);
  const path = findChromium();
  if (!existsSync(path)) throw new Error(`CHROME_PATH is ${path}, and no such file exists.`);
  return path;
}
