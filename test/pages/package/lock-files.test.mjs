import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { projectPath } from '../../../scripts/project.mjs';

// An address would tie every install to the registry or cache of whoever last changed the file.
for (const path of [
  'package-lock.json',
  'test/pages/package/apps/package-lock.json',
  'test/bench/peer/package-lock.json',
]) {
  test(`${path} does not say where to download packages`, () => {
    const { packages } = JSON.parse(readFileSync(projectPath(path), 'utf8'));
    const addresses = Object.values(packages).flatMap(({ resolved }) => resolved ?? []);

    assert.deepEqual(addresses, []);
  });
}
