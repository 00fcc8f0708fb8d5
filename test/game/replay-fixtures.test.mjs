// The browsers check the same fixtures, so a replay gives one result everywhere.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { verifyReplay } from 'tetris-game-element/engine';

const fixtures = JSON.parse(readFileSync(new URL('../fixtures/replays-v1.json', import.meta.url), 'utf8'));

for (const { name, replay, result } of fixtures) {
  test(`a version 1 replay gives its result in Node: ${name}`, () => {
    assert.deepEqual(verifyReplay(replay), result);
  });
}
