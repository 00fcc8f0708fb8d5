import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import semver from 'semver';
import { projectPath } from '../../../scripts/project.mjs';

const read = (path) => readFileSync(projectPath(path), 'utf8');
const { engines } = JSON.parse(read('package.json'));

/** The locked packages that refuse some version in the range. Optional ones count: npm skips those without a word. */
function refusing(lockFile, range) {
  const { packages } = JSON.parse(read(lockFile));
  const refuses = ([, { engines }]) => engines?.node && !semver.subset(range, engines.node);
  return Object.entries(packages)
    .filter(refuses)
    .map(([path]) => path);
}

for (const lockFile of ['package-lock.json', 'test/pages/package/apps/package-lock.json']) {
  test(`every package in ${lockFile} runs on every Node that "engines" allows`, () => {
    assert.deepEqual(refusing(lockFile, engines.node), []);
  });
}

test("the check finds that Node 22.11 gets no binary for the build's bundler", () => {
  assert.ok(refusing('package-lock.json', '22.11.0').some((path) => path.includes('@rolldown/binding-')));
});

test('a clone refuses another Node at once, rather than halfway through the build', () => {
  assert.match(read('.npmrc'), /^engine-strict=true$/m);
});

test('the README names the same versions', () => {
  const install = read('README.md').split('## Install')[1].split('```')[0];
  for (const version of engines.node.match(/\d+(\.\d+)?(?=\.0|$)/g)) assert.ok(install.includes(version), version);
});
