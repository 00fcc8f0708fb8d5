import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { emulateMediaPlugin, sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { CHROMIUM_ARGS, requireChromium } from './scripts/browsers/chromium.mjs';
import { freePort } from './test/support/ports.mjs';
import { projectPath } from './scripts/project.mjs';
import { sourceEntriesPlugin } from './test/support/source-entries.mjs';
import { createFullSizePage } from './scripts/browsers/viewport.mjs';

export default {
  rootDir: projectPath(),
  // Given `localhost` in lower case, or `127.0.0.1`, the server listens on every interface.
  hostname: 'LOCALHOST',
  port: await freePort(),
  files: [projectPath('test/browser/**/*.test.ts')],
  nodeResolve: { exportConditions: ['production'] },
  // Only one page can have the focus and get animation frames.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 30_000 } },
  browsers: [
    chromeLauncher({
      createPage: createFullSizePage,
      launchOptions: { executablePath: requireChromium(), args: CHROMIUM_ARGS },
    }),
  ],
  plugins: [
    sourceEntriesPlugin(),
    esbuildPlugin({ ts: true, json: true, target: 'es2022' }),
    sendKeysPlugin(),
    sendMousePlugin(),
    emulateMediaPlugin(),
  ],
  mimeTypes: { '**/*.json': 'js' },
};
