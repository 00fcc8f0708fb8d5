// Players have these replays. Add a fixture for a new version, and never change an old one.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { verifyMatch, verifyReplay } from 'tetris-game-element/engine';
import { readFixture } from '../../support/fixtures.mjs';
import { RULES } from '../../support/headless.mjs';

it('version 1 replays are kept for every rule set', () => {
  expect(readFixture('replays-v1').map(({ result }) => result.options.rules)).to.include.members(RULES);
});

for (const version of [1, 2]) {
  describe(`version ${version}`, () => {
    for (const { name, replay, result } of readFixture(`replays-v${version}`)) {
      it(`of a replay gives its result: ${name}`, () => {
        expect(replay).to.match(new RegExp(`^TGR${version}-`));
        const { error } = verifyReplay(replay, result.options, { maxPace: Infinity });
        const addedGarbage = version > 1 && /garbage/.test(error);
        const snapshot = { incoming: 0, ...result.snapshot };
        expect(verifyReplay(replay)).to.eql({ ...result, snapshot, addedGarbage });
      });
    }

    for (const { name, replay, result } of readFixture(`matches-v${version}`)) {
      it(`of a match gives its result: ${name}`, () => {
        expect(replay).to.match(new RegExp(`^TGM${version}-`));
        expect(verifyMatch(replay, version > 1 ? {} : undefined)).to.deep.include(result);
      });
    }
  });
}

for (const { name, replay, boards } of readFixture('charged-replays')) {
  it(`a replay with charged directions gives its result: ${name}`, () => {
    const snapshots = replay.startsWith('TGM') ? verifyMatch(replay).snapshots : [verifyReplay(replay).snapshot];
    expect(snapshots.map(({ board }) => board)).to.eql(boards);
  });
}
