// The engine's own tests run in Node. These prove that every other JavaScript engine plays the same games.
import { expect } from '@open-wc/testing';
import { verifyMatch, verifyReplay } from 'tetris-game-element/engine';
import matches1 from '../../fixtures/matches-v1.json';
import matches2 from '../../fixtures/matches-v2.json';
import replays1 from '../../fixtures/replays-v1.json';
import replays2 from '../../fixtures/replays-v2.json';
import seeds from '../../fixtures/seeds.json';
import { deal } from '../../support/headless.mjs';

describe('in this browser', () => {
  for (const { ruleSets, startLevel, seed, pieces } of seeds) {
    it(`the seed "${seed}" deals ${pieces} under ${ruleSets.join(' and ')} at level ${startLevel}`, () => {
      for (const rules of ruleSets) expect(deal({ rules, startLevel, seed }, pieces.length)).to.equal(pieces);
    });
  }

  for (const { name, replay, result } of [...replays1, ...replays2]) {
    it(`a ${replay.slice(0, 4)} replay gives its result: ${name}`, () => {
      expect(verifyReplay(replay)).to.deep.include({ ...result, snapshot: { incoming: 0, ...result.snapshot } });
    });
  }

  for (const { name, replay, result } of [...matches1, ...matches2]) {
    it(`a ${replay.slice(0, 4)} match gives its result: ${name}`, () => {
      expect(verifyMatch(replay)).to.deep.include(result);
    });
  }
});
