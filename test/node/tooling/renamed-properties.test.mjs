import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { INTERNAL_PROPERTY } from '../../../scripts/build/bundles.mjs';
import { projectPath } from '../../../scripts/project.mjs';

for (const file of ['docs/api.md', 'docs/versus.md', 'docs/testing.md', 'src/i18n/en.ts', 'src/i18n/en-features.ts']) {
  test(`the minifier renames nothing that ${file} names`, () => {
    const words = readFileSync(projectPath(file), 'utf8').match(/\w+/g);
    assert.deepEqual(
      words.filter((word) => INTERNAL_PROPERTY.test(word)),
      [],
    );
  });
}
