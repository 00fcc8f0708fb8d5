import { describe, it } from 'node:test';
import { expect } from 'chai';
import { bottomOf, leftOf, play, start, times, timeToFall, timeToLock } from '../../support/headless.mjs';

const wiggle = (moves) => Array.from({ length: moves }, (_, move) => (move % 2 ? 'right' : 'left')).join(' ');
const landed = (options = {}) => play(start({ queue: 'OO', ...options }), 'sonic');

describe('the lock delay', () => {
  it('restarts at a shift or a rotation', () => {
    for (const move of ['left', 'cw']) expect(timeToLock(play(landed(), `400 ${move}`))).to.equal(500);
  });

  it('does not restart at a move that fails or a drop of no rows', () => {
    expect(timeToLock(play(landed(), 'left*4 400 left soft sonic'))).to.equal(100);
  });

  it('restarts fifteen times', () => {
    expect(timeToLock(play(landed(), `${wiggle(14)} 400 left`))).to.equal(500);
  });

  it('locks at once at the sixteenth move', () => {
    expect(play(landed(), wiggle(16)).snapshot().pieces).to.equal(1);
  });

  it('stops an instant slide where the resets run out', () => {
    const game = play(landed({ handling: { das: 0, arr: 0 } }), `${wiggle(14)} +left`);
    expect(game.snapshot().board[0]).to.equal('..OO......');
  });

  it('does not count moves in the air', () => {
    expect(timeToLock(play(start({ queue: 'O' }), `${wiggle(20)} sonic 400 left`))).to.equal(500);
  });

  it('gets its resets back on a new lowest row', () => {
    const game = play(landed({ board: '.....XXXXX' }), 'cw*14 left sonic cw*14 400 cw');
    expect(timeToLock(game)).to.equal(500);
  });

  it('locks a piece that lands with no resets left', () => {
    // Each turn from lying to standing kicks the I up off the floor.
    const game = play(start({ queue: 'I' }), `sonic ${wiggle(14)} cw`);
    expect(game.snapshot().pieces).to.equal(0);
    expect(play(game, 'cw').snapshot().pieces).to.equal(0);
    expect(play(game, 'sonic').snapshot().pieces).to.equal(1);
  });

  it('does not run while the piece is in the air again', () => {
    const game = play(landed({ board: times(5, '.....XXXXX') }), '400 left 400');
    expect([game.snapshot().pieces, bottomOf(game)]).to.eql([0, 4]);
  });
});

describe('gravity', () => {
  it('is not stalled by spinning in the air', () => {
    expect(bottomOf(play(start({ queue: 'T' }), '100 cw*4 '.repeat(16)))).to.equal(16);
  });

  it('waits afresh after a soft-drop step', () => {
    expect(timeToFall(play(start(), '700 soft'))).to.equal(800);
  });

  it('waits afresh after an upward kick', () => {
    const game = play(start({ rules: 'guideline', queue: 'I' }), 'sonic 300 cw cw');
    expect(timeToFall(game)).to.equal(1000);
  });

  it('waits afresh after an upward kick in the air', () => {
    expect(timeToFall(play(start({ queue: 'I' }), 'soft*18 300 cw'))).to.equal(800);
  });

  it('cannot be held off for ever by kicks', () => {
    const game = play(start({ queue: 'I' }), `sonic ${'cw 200 '.repeat(100)}`);
    expect(game.snapshot().pieces).to.be.above(0);
  });

  for (const [name, options, hold] of [
    ['instant gravity', { rules: 'guideline', startLevel: 20 }, ''],
    ['an infinite soft drop', { handling: { softDrop: Infinity } }, '+soft'],
  ]) {
    it(`drops a sliding piece into a hole under ${name}`, () => {
      const handling = { das: 0, arr: 0, ...options.handling };
      const game = play(start({ ...options, handling, board: times(2, 'XX..XXXXX.'), queue: 'O' }), `${hold} +left`);
      expect([leftOf(game), bottomOf(game)]).to.eql([2, 0]);
    });
  }
});

describe('a hard drop', () => {
  it('is ignored for 100 ms after an automatic lock', () => {
    expect(play(landed(), '599 hard').snapshot().pieces).to.equal(1);
    expect(play(landed(), '600 hard').snapshot().pieces).to.equal(2);
  });

  it('may follow another at once', () => {
    expect(play(start(), 'hard hard').snapshot().pieces).to.equal(2);
  });
});
