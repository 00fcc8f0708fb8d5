import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { createGame } from 'tetris-game-element/engine';
import { readFixture } from '../../support/fixtures.mjs';
import { check } from '../../support/headless-arbitraries.mjs';
import { cellsOf, deal, start } from '../../support/headless.mjs';

describe('seeds', () => {
  // A seed is promised for good. If one of these fails, mend the code.
  for (const { ruleSets, startLevel, seed, pieces } of readFixture('seeds')) {
    it(`deal ${pieces} for "${seed}" under ${ruleSets.join(' and ')} at level ${startLevel}`, () => {
      for (const rules of ruleSets) expect(deal({ rules, startLevel, seed }, pieces.length)).to.equal(pieces);
    });
  }

  it('fix the shape of an odd piece', () => {
    expect(cellsOf(start({ rules: 'bomb', seed: '42', queue: 'R' })).join(' ')).to.equal(
      '3,22 3,23 4,20 4,23 5,20 5,21 5,22 6,20 6,23',
    );
  });

  it('deal the same for a number, its text, and that text between spaces', () => {
    for (const seed of [42, ' 42\n']) expect(deal({ seed }, 21)).to.equal(deal({ seed: '42' }, 21));
  });

  it('may be 0, or 200 characters of any kind', () => {
    for (const seed of [0, '🎮'.repeat(200)]) expect(deal({ seed }, 21)).to.equal(deal({ seed }, 21));
  });

  it('are new for each game that is given none', () => {
    expect(createGame().getReplay()).not.to.equal(createGame().getReplay());
  });

  it('put seven different pieces in every bag', () => {
    check(50, fc.constantFrom('standard', 'guideline'), fc.string(), (rules, text) => {
      const bags = deal({ rules, seed: `seed ${text}` }, 70).match(/.{7}/g);
      return bags.every((bag) => new Set(bag).size === 7);
    });
  });

  for (const rules of ['bomb', 'stages', 'plain']) {
    it(`deal evenly and without bags under the ${rules} rules`, () => {
      const pieces = deal({ rules }, 7000);
      for (const type of 'IOTSZJL') expect(pieces.split(type).length).to.be.closeTo(1000, 120);
      expect(pieces).to.match(/(.)\1\1/);
    });
  }
});
