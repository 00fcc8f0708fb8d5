import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { verifyMatch } from 'tetris-game-element/engine';

// Players have these. Add a fixture for a new version, and never change this one.
const version2 = JSON.parse(readFileSync(new URL('../../fixtures/matches-v2.json', import.meta.url)));

for (const { name, replay, result } of version2) {
  test(`version 2 of ${name} gives its result`, () => {
    assert.match(replay, /^TGM2-/);
    const { ok, isOver, winner, reason, snapshots } = verifyMatch(replay, {});
    assert.deepEqual({ ok, isOver, winner, reason, snapshots }, result);
  });
}
