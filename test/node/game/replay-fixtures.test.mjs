// The browsers check the same fixtures, so a replay gives one result everywhere.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { verifyMatch, verifyReplay } from 'tetris-game-element/engine';

for (const version of [1, 2]) {
  const fixtures = JSON.parse(
    readFileSync(new URL(`../../fixtures/replays-v${version}.json`, import.meta.url), 'utf8'),
  );
  for (const { name, replay, result } of fixtures) {
    test(`a version ${version} replay gives its result in Node: ${name}`, () => {
      assert.ok(replay.startsWith(`TGR${version}-`));
      const addedGarbage = /garbage/.test(verifyReplay(replay, result.options, { maxPace: Infinity }).error);
      const snapshot = { incoming: 0, ...result.snapshot };
      assert.deepEqual(verifyReplay(replay), { ...result, snapshot, addedGarbage });
    });
  }
}

const charged = JSON.parse(readFileSync(new URL('../../fixtures/charged-replays.json', import.meta.url), 'utf8'));
for (const { name, replay, boards } of charged) {
  test(`a replay with charged directions gives its result: ${name}`, () => {
    const snapshots = replay.startsWith('TGM') ? verifyMatch(replay).snapshots : [verifyReplay(replay).snapshot];
    assert.deepEqual(
      snapshots.map(({ board }) => board),
      boards,
    );
  });
}
