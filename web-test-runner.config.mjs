import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { chromiumLauncher } from './scripts/browsers/chromium-launcher.mjs';
import { freePort } from './test/support/ports.mjs';
import { projectPath } from './scripts/project.mjs';
import { serveBundledTests } from './test/support/bundled-tests.mjs';

export default {
  rootDir: projectPath(),
  // Given `localhost` in lower case, or `127.0.0.1`, the server listens on every interface.
  hostname: 'LOCALHOST',
  port: await freePort(),
  files: [projectPath('test/browser/**/*.test.ts')],
  // Only one page can have the focus and get animation frames.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 30_000 } },
  browsers: [chromiumLauncher()],
  middleware: [serveBundledTests()],
  plugins: [sendKeysPlugin(), sendMousePlugin()],
};
