import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { projectPath } from '../../scripts/lib/project.mjs';
import { staticImportsOf } from '../support/build-files.mjs';

// Each budget is a little over the present size, so that growth is a decision.
function assertWithin(budget, paths) {
  const files = paths.map((path) => readFileSync(projectPath(path), 'utf8'));
  const bytes = files.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
  assert.ok(files.join('').includes('tetris-board'), 'The game itself was not among the files counted.');
  assert.ok(bytes <= budget, `It takes ${bytes} gzipped bytes, and the budget is ${budget}.`);
}

test('the module script, with what it needs to run, stays within its budget', () => {
  const files = new Set(staticImportsOf('tetris-game.js'));
  assertWithin(
    61_000,
    [...files].map((file) => `dist/browser/${file}`),
  );
});

test('the classic script stays within its budget', () => assertWithin(134_000, ['dist/tetris-game.js']));
