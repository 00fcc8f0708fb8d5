import { expect } from '@open-wc/testing';
import { createGame } from 'tetris-game-element/engine';

describe('seeds', () => {
  it('deals the same pieces for a number and for its text', () => {
    expect(createGame({ seed: 42 }).snapshot()).to.eql(createGame({ seed: '42' }).snapshot());
  });
});
