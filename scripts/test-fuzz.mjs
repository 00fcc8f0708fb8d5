// The tests that try many games and texts, random or every possible one, in Chromium and in Node. Seeds are fixed.
import { requireChromium } from './browsers/chromium.mjs';
import { installDependencies, projectPath } from './project.mjs';
import { buildForTests, finish, runBrowserTests, runNodeTests } from '../test/support/test-runs.mjs';

installDependencies();
requireChromium();
await buildForTests();
finish(await runBrowserTests({ files: [projectPath('test/fuzz/browser/*.test.ts')] }), await runNodeTests('fuzz'));
