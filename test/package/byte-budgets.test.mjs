import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { projectPath } from '../../scripts/lib/project.mjs';

/** Gzipped. Each is a little over today's size, so that growth is a decision. */
const BUDGETS = { 'browser/tetris-game.js': 40_500, 'tetris-game.js': 58_500 };

/** The file, and the files that it imports before it can run. */
function filesLoadedBy(path, found = new Map()) {
  const code = readFileSync(projectPath(`dist/${path}`), 'utf8');
  found.set(path, code);
  for (const [, chunk] of code.matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g)) {
    if (!found.has(`browser/${chunk}`)) filesLoadedBy(`browser/${chunk}`, found);
  }
  return found;
}

for (const [path, budget] of Object.entries(BUDGETS)) {
  test(`dist/${path} and its imports stay within ${budget} bytes`, () => {
    const files = [...filesLoadedBy(path).values()];
    const bytes = files.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
    assert.ok(files.join('').includes('tetris-board'), 'The game itself was not among the files counted.');
    assert.ok(bytes <= budget, `It takes ${bytes} bytes.`);
  });
}
