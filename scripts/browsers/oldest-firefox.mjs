import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { OFFLINE_ENVIRONMENT, OFFLINE_PREFERENCES } from './firefox.mjs';
import { OLDEST_BROWSERS } from '../build/oldest-browsers.mjs';
import { LOOPBACK } from '../../test/support/ports.mjs';
import { findProgram, installDebianPackages } from '../programs.mjs';
import { run } from '../project.mjs';
import { WebDriverLauncher } from './webdriver-launcher.mjs';

const VERSION = OLDEST_BROWSERS.firefox;
const FOLDER = join(homedir(), '.cache', 'tetris-game-element', `firefox-${VERSION}`);
const FIREFOX = join(FOLDER, 'bin', 'FirefoxApp', 'firefox');
const DRIVER = join(FOLDER, 'bin', 'geckodriver');

function install() {
  if (!existsSync(FIREFOX) || !existsSync(DRIVER)) {
    if (!findProgram('micromamba')) throw new Error(`Firefox ${VERSION} comes from conda-forge. Install micromamba.`);
    run('micromamba', ['create', '-y', '-q', '-p', FOLDER, '-c', 'conda-forge', `firefox=${VERSION}`, 'geckodriver']);
  }
  // The package leaves these libraries to the system.
  const starts = spawnSync(FIREFOX, ['--version']).status === 0;
  if (!starts) installDebianPackages(['libdbus-glib-1-2', 'libgtk-3-0', 'libasound2', 'libx11-xcb1', 'libxtst6']);
}

/** A web-test-runner launcher for the oldest supported Firefox, which Puppeteer cannot drive. */
export function oldestFirefoxLauncher() {
  install();
  return new WebDriverLauncher({
    name: `Firefox ${VERSION}`,
    command: (port) => [DRIVER, `--host=${LOOPBACK}`, `--port=${port}`],
    env: OFFLINE_ENVIRONMENT,
    capabilities: {
      browserVersion: String(VERSION),
      'moz:firefoxOptions': { binary: FIREFOX, args: ['-headless'], prefs: OFFLINE_PREFERENCES },
    },
  });
}
