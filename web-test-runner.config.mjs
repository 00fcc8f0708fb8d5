import { chromeLauncher } from '@web/test-runner-chrome';
import { emulateMediaPlugin, sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { CHROMIUM_ARGS, requireChromium } from './scripts/browsers/chromium.mjs';
import { freePort } from './test/support/ports.mjs';
import { projectPath } from './scripts/project.mjs';
import { serveBundledTests } from './test/support/bundled-tests.mjs';
import { createFullSizePage } from './scripts/browsers/viewport.mjs';

/** All test files run in one process, which keeps its fonts and compiled code, and no GPU is emulated. */
const QUICK_ARGS = [
  '--disable-gpu',
  '--disable-site-isolation-trials',
  '--process-per-site',
  '--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument,PaintHolding',
  '--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup',
];

export default {
  rootDir: projectPath(),
  // Given `localhost` in lower case, or `127.0.0.1`, the server listens on every interface.
  hostname: 'LOCALHOST',
  port: await freePort(),
  files: [projectPath('test/browser/**/*.test.ts')],
  // Only one page can have the focus and get animation frames.
  concurrency: 1,
  concurrentBrowsers: 1,
  staticLogging: !process.stdout.isTTY,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 30_000 } },
  browsers: [
    chromeLauncher({
      createPage: createFullSizePage,
      launchOptions: { executablePath: requireChromium(), args: [...CHROMIUM_ARGS, ...QUICK_ARGS] },
    }),
  ],
  middleware: [serveBundledTests()],
  plugins: [sendKeysPlugin(), sendMousePlugin(), emulateMediaPlugin()],
};
