import { readdirSync } from 'node:fs';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { finished } from 'node:stream/promises';
import { projectPath } from '../../scripts/project.mjs';

/** Only a file that hangs takes this long. */
const FILE_TIMEOUT_MS = 900_000;

/** Builds the project, unless SKIP_BUILD is set. `.ci/run` sets it, and builds once for all the suites. */
export async function buildForTests() {
  if (!process.env.SKIP_BUILD) await import('../../scripts/build.mjs');
}

function filesIn(folder, ending) {
  return readdirSync(projectPath(`test/${folder}`), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => projectPath(`test/${folder}/${file}`))
    .sort();
}

function testsOf({ tests, suites }) {
  return [...tests, ...suites.flatMap(testsOf)];
}

/** Runs web-test-runner with any `overrides` of its configuration. Gives the counts. */
export async function runBrowserTests(overrides) {
  const { startTestRunner } = await import('@web/test-runner');
  const { default: config } = await import('../../web-test-runner.config.mjs');
  const runner = await startTestRunner({
    config: { ...config, ...overrides },
    readCliArgs: false,
    readFileConfig: false,
    autoExitProcess: false,
  });
  const hasPassed = await new Promise((resolve) => runner.on('stopped', resolve));
  const tests = [...runner.sessions.all()].flatMap(({ testResults }) => (testResults ? testsOf(testResults) : []));
  const failed = tests.filter((test) => !test.passed && !test.skipped).length;
  // A file that does not load has no failing test to count.
  return { passed: tests.filter((test) => test.passed).length, failed: hasPassed ? failed : Math.max(failed, 1) };
}

/** Runs `test/browser` in two Chromiums that take half of the files each, since a test mostly waits for frames. */
export async function runInTwoChromiums() {
  const { chromiumLauncher } = await import('../../scripts/browsers/chromium-launcher.mjs');
  const files = filesIn('browser', '.test.ts');
  const groups = [0, 1].map((half) => ({
    name: `half ${half + 1}`,
    files: files.filter((_, index) => index % 2 === half),
    browsers: [chromiumLauncher()],
  }));
  return runBrowserTests({ groups, files: undefined, browsers: undefined, concurrentBrowsers: 2 });
}

/** Runs every `*.test.mjs` under this folder of `test` with Node's runner, so many files at a time. Gives the counts. */
export async function runNodeTests(folder, { concurrency = 1, output = process.stdout } = {}) {
  const files = filesIn(folder, '.test.mjs');
  const counts = { passed: 0, failed: 0 };
  const tests = run({ files, concurrency, timeout: FILE_TIMEOUT_MS });
  tests.on('test:pass', ({ details, skip }) => details.type !== 'suite' && !skip && counts.passed++);
  tests.on('test:fail', ({ details }) => details.error?.failureType !== 'subtestsFailed' && counts.failed++);
  const report = tests.compose(new spec());
  report.pipe(output);
  await finished(report);
  return counts;
}

/** Prints the closing line and ends the process. */
export function finish(...runs) {
  const [passed, failed] = ['passed', 'failed'].map((key) => runs.reduce((sum, counts) => sum + counts[key], 0));
  console.log(`\n${passed} passed, ${failed} failed`);
  process.exit(failed || !passed ? 1 : 0);
}
