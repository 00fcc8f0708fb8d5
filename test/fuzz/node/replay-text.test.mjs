import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { restoreGame, verifyReplay } from 'tetris-game-element/engine';
import { check } from '../../support/headless-arbitraries.mjs';
import { pack, unpack, writeReplay } from '../../support/headless-replays.mjs';
import { MODES, play, RULES, start } from '../../support/headless.mjs';

const GAME = play(start({ rules: 'guideline', seed: 'é\n🎮' }), 'cw 90 +left 300 -left hard hold 2000 +soft 50.5');
const REPLAY = GAME.getReplay();

describe('the replay reader, fuzzed', () => {
  /** A refusal must be one of the reader's own, and an accepted game must be one that can be saved again. */
  function isSettled(text) {
    const result = verifyReplay(text);
    if (result.ok) expect(verifyReplay(restoreGame(text).getReplay())).to.eql(result);
    else
      expect(result.error).to.match(
        /^Bad replay: (its? |there|one of|Bad|Missing|Unknown|expected|"|revision|time|carry)/,
      );
  }

  const edits = (values) =>
    fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(values, { maxLength: 2 })), { maxLength: 3 });
  const edited = (items, changes) =>
    changes.reduce((list, [index, removed, added]) => list.toSpliced(index % list.length, removed, ...added), items);

  it('settles any value', () => {
    check(500, fc.anything(), isSettled);
  });

  it('settles edited text', () => {
    check(1000, edits(fc.string({ unit: 'binary' })), (changes) => isSettled(edited([...REPLAY], changes).join('')));
  });

  it('settles edited bytes under a valid checksum', () => {
    check(2000, edits(fc.nat(255)), (changes) => isSettled(pack(edited(unpack(REPLAY), changes))));
  });

  it('settles any value in any field', () => {
    const { options } = verifyReplay(REPLAY);
    const field = fc.constantFrom('options', 'revision', 'time', 'carry', 'stopped', 'assisted');
    check(500, field, fc.jsonValue(), (name, value) => isSettled(writeReplay({ [name]: value })));
    check(500, fc.constantFrom(...Object.keys(options)), fc.jsonValue(), (name, value) =>
      isSettled(writeReplay({ options: { ...options, [name]: value } })),
    );
  });

  it('settles any inputs under any rules', () => {
    const options = fc.record({ seed: fc.string(), rules: fc.constantFrom(...RULES), mode: fc.constantFrom(...MODES) });
    const inputs = fc.array(fc.tuple(fc.nat(400), fc.nat(14)), { maxLength: 60, size: 'max' });
    check(500, options, inputs, (options, inputs) => {
      const time = inputs.reduce((sum, [delay]) => sum + delay, 0);
      isSettled(writeReplay({ options, time }, inputs));
    });
  });
});
