// The tests that try many random games and texts, in Chromium and in Node. Their seeds are fixed.
import { requireChromium } from './browsers/chromium.mjs';
import { installDependencies, projectPath } from './project.mjs';
import { buildForTests, finish, runBrowserTests, runNodeTests } from '../test/support/test-runs.mjs';

installDependencies();
requireChromium();
await buildForTests();
finish(await runBrowserTests({ files: [projectPath('test/fuzz/browser/*.test.ts')] }), await runNodeTests('fuzz'));
