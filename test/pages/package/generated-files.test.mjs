import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GENERATED_FILES } from '../../../scripts/generate/generated-files.mjs';
import { projectPath } from '../../../scripts/project.mjs';

for (const [path, generate] of Object.entries(GENERATED_FILES)) {
  test(`${path} matches the source`, async () => {
    const isCurrent = readFileSync(projectPath(path), 'utf8') === (await generate());
    assert.ok(isCurrent, `${path} has drifted. Run "npm run generate".`);
  });
}
