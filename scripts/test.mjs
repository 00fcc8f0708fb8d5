// The quick tests: the elements in Chromium, and the headless code in Node.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { PassThrough } from 'node:stream';
import { installDependencies, projectPath } from './project.mjs';
import { finish, runInTwoChromiums, runNodeTests } from '../test/support/test-runs.mjs';

// On a new machine, npm and the tests in Node need not wait for Chromium to be installed.
const installer = spawn(process.execPath, [projectPath('scripts/browsers/install-chromium.mjs')], { stdio: 'inherit' });
const installed = once(installer, 'exit');
installDependencies();
await (await import('./build/bundles.mjs')).bundleLibrary();

// The two run at the same time. Node's report is printed last, so that the reports do not mix.
const output = new PassThrough();
const nodeReport = text(output);
const nodeRun = runNodeTests('node', { output });
const [exitCode] = await installed;
const browserCounts = exitCode === 0 ? await runInTwoChromiums() : { passed: 0, failed: 1 };
console.log(await nodeReport);
finish(browserCounts, await nodeRun);
