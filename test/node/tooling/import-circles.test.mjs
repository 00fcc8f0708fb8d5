import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { projectPath } from '../../../scripts/project.mjs';

/** Imports of types and on demand count too: a reader has to follow them all the same. */
function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(projectPath(`src/${file}`), 'utf8'));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName).replace(/\.js$/, '.ts'));
}

test('no import runs in a circle', () => {
  const seen = new Set();
  const circles = [];
  function follow(file, path) {
    if (path.includes(file)) return circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of importsOf(file)) follow(next, [...path, file]);
  }
  for (const entry of readdirSync(projectPath('src/entries'))) follow(`entries/${entry}`, []);
  assert.ok(seen.has('core/engine/board.ts'), 'The imports were not followed to their end.');
  assert.deepEqual(circles, []);
});
