import assert from 'node:assert/strict';
import { test } from 'node:test';
import { measureWeights } from '../../bench/weight.mjs';

const weights = await measureWeights();

// Each budget is a little over the present size, so that growth is a decision.
for (const [name, subject, budget] of [
  ['waiting', 'the loader, while no tag is near the screen,', 1100],
  ['loader', 'a default game under the loader', 56_000],
  ['module', 'a default game under the module script', 62_500],
  ['classic', 'the classic script', 134_000],
]) {
  test(`${subject} stays within its budget`, () => {
    assert.ok(weights[name] > budget / 2, `Only ${weights[name]} bytes were counted.`);
    assert.ok(weights[name] <= budget, `It takes ${weights[name]} gzipped bytes, and the budget is ${budget}.`);
  });
}

test('the first picture waits for the loader and one more script', () => assert.equal(weights.chain, 2));
