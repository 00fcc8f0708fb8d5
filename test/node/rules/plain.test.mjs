import { describe, it } from 'node:test';
import { expect } from 'chai';
import { cellsOf, eventsOf, play, start, timeToFall, timeToLock, twoRowsOfOs } from '../../support/headless.mjs';

const plain = (options) => start({ rules: 'plain', ...options });

describe('plain rules', () => {
  it('spawn as the standard rules do', () => {
    for (const queue of 'IOTSZJL') expect(cellsOf(plain({ queue }))).to.eql(cellsOf(start({ queue })));
  });

  it('have no hard drop, hold or previews', () => {
    expect(play(plain(), 'hard hold').snapshot()).to.eql({ ...plain().snapshot(), next: [], hold: null, pieces: 0 });
  });

  it('have no kicks', () => {
    expect(play(plain({ queue: 'T' }), 'cw left*4 cw').snapshot().piece.rotation).to.equal(1);
  });

  it('lock when a fall fails', () => {
    expect(timeToLock(play(plain(), 'sonic 600 left'))).to.equal(400);
  });

  it('leave time to steer under an infinite soft drop', () => {
    expect(timeToLock(play(plain({ handling: { softDrop: Infinity } }), '+soft'))).to.equal(1000);
  });

  it('do not pause after a clear', () => {
    const { board, piece } = play(plain({ board: 'XXX....XXX', queue: 'IT' }), 'sonic soft').snapshot();
    expect([board, piece.type]).to.eql([[], 'T']);
  });

  it('count lines, and stay at no score, level 1 and a row a second', () => {
    const game = plain({ queue: 'O'.repeat(30), startLevel: 9 });
    for (let round = 0; round < 6; round++) twoRowsOfOs(game);
    expect(game.snapshot()).to.include({ lines: 12, score: 0, level: 1 });
    expect(timeToFall(game)).to.equal(1000);
  });

  it('end with a block-out', () => {
    expect(eventsOf(plain(), 'game-over', '+soft 60000')[0].reason).to.equal('block-out');
  });
});
