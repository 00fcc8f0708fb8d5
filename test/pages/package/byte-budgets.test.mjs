import assert from 'node:assert/strict';
import { test } from 'node:test';
import { measurePlainDiagram } from '../../bench/diagrams.mjs';
import { measureWeights } from '../../bench/weight.mjs';

const weights = { ...(await measureWeights()), diagram: await measurePlainDiagram() };

// The default game's budgets do not rise. A new feature loads on demand, or pays for itself elsewhere.
for (const [name, subject, budget] of [
  ['waiting', 'the loader, while no tag is near the screen,', 1200],
  ['loader', 'a default game under the loader', 52_000],
  ['storage', 'the same with a storage key', 61_800],
  ['module', 'a default game under the module script', 61_800],
  ['diagram', 'a plain diagram with the loader', 11_000],
  ['classic', 'the classic script', 140_000],
]) {
  test(`${subject} stays within its budget`, () => {
    assert.ok(weights[name] > budget / 2, `Only ${weights[name]} bytes were counted.`);
    assert.ok(weights[name] <= budget, `It takes ${weights[name]} gzipped bytes, and the budget is ${budget}.`);
  });
}

test('a storage key costs less under the loader than under the module script', () =>
  assert.ok(weights.storage < weights.module));

test('the first picture waits for the loader and one more script', () => assert.equal(weights.chain, 2));
