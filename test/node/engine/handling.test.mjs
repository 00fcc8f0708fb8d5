import { describe, it } from 'node:test';
import { expect } from 'chai';
import { bottomOf, leftOf, play, start, times, timeToFall, timeToShift } from '../../support/headless.mjs';

const withO = (handling = {}, options = {}) => start({ queue: 'OO', handling, ...options });

describe('auto-shift', () => {
  it('shifts at the press, after 170 ms, then every 45 ms', () => {
    const game = play(withO(), '+left');
    expect([leftOf(game), timeToShift(game), timeToShift(game), timeToShift(game)]).to.eql([3, 170, 45, 45]);
  });

  it('stops at the release', () => {
    expect(leftOf(play(withO(), '+left 169 -left 1000'))).to.equal(3);
  });

  it('ignores a second press of a held direction', () => {
    const game = play(withO(), '+left 100 +left');
    expect([leftOf(game), timeToShift(game)]).to.eql([3, 70]);
  });

  it('follows the direction pressed last, and goes back to the other after a new delay', () => {
    const game = play(withO(), '+left 100 +right 170');
    expect(leftOf(game)).to.equal(5);
    expect([leftOf(play(game, '-right')), timeToShift(game), leftOf(game)]).to.eql([5, 170, 4]);
  });

  it('is not disturbed when the earlier direction is released', () => {
    expect(timeToShift(play(withO(), '+left +right 100 -left'))).to.equal(70);
  });

  it('takes its delays from the handling', () => {
    const game = play(withO({ das: 80, arr: 10 }), '+right');
    expect([timeToShift(game), timeToShift(game)]).to.eql([80, 10]);
  });

  it('goes to the wall at once with ARR 0', () => {
    expect(leftOf(play(withO({ arr: 0 }), '+right 170'))).to.equal(8);
  });

  it('never follows a tap, even with DAS 0', () => {
    expect(leftOf(play(withO({ das: 0, arr: 0 }), 'left 100'))).to.equal(3);
  });

  it('stays charged while it is blocked', () => {
    const game = play(withO({}, { board: ['...X......', ...times(18, '..........')] }), '+left 1599');
    expect([leftOf(game), leftOf(play(game, '1'))]).to.eql([4, 3]);
  });

  it('carries over to the next piece, which waits for DCD', () => {
    expect(leftOf(play(withO({ arr: 0 }), '+left 200 hard'))).to.equal(0);
    expect(timeToShift(play(withO({ dcd: 60 }), '+left 500 hard'))).to.equal(60);
  });
});

describe('buttons', () => {
  it('soft drop by the factor of the handling', () => {
    expect(timeToFall(play(withO({ softDrop: 4 }), '+soft'))).to.equal(200);
  });

  it('soft drop to the floor without locking when the factor is infinite', () => {
    const game = play(withO({ softDrop: Infinity }), 'soft');
    expect([bottomOf(game), game.snapshot().pieces]).to.eql([0, 0]);
  });

  it('go on soft dropping the next piece', () => {
    expect(timeToFall(play(withO(), '+soft hard'))).to.equal(40);
  });

  it('that act once do so at every press, and never repeat', () => {
    expect(play(start(), '+cw +cw 500').snapshot().piece.rotation).to.equal(2);
  });
});

describe('hold', () => {
  const types = (game) => [game.snapshot().piece.type, game.snapshot().hold, game.snapshot().next[0]];

  it('takes the next piece when it is empty, and works once between locks', () => {
    expect(types(play(start({ queue: 'TIOS' }), 'hold hold'))).to.eql(['I', 'T', 'O']);
  });

  it('gives its piece back unturned, at the top', () => {
    const game = play(start({ queue: 'TIOS' }), 'cw left soft hold hard hold');
    expect(types(game)).to.eql(['T', 'O', 'S']);
    expect(game.snapshot().piece).to.eql(start({ queue: 'T' }).snapshot().piece);
  });

  it('may start with a piece', () => {
    expect(types(play(start({ queue: 'TI', hold: 'z' }), 'hold'))).to.eql(['Z', 'T', 'I']);
  });
});

describe('the clear pause', () => {
  const paused = () => play(start({ board: 'XXX....XXX', queue: 'ITS' }), 'hard');

  it('charges auto-shift', () => {
    const game = play(paused(), '+left 280');
    expect([leftOf(game), timeToShift(game)]).to.eql([2, 45]);
  });

  it('passes rotations on to the next piece', () => {
    const rotation = (script) => play(paused(), `${script} 280`).snapshot().piece.rotation;
    expect(['cw', 'ccw', 'cw cw', 'cw ccw'].map(rotation)).to.eql([1, 3, 2, 0]);
  });

  it('passes hold on, and turns the piece that comes instead', () => {
    const { piece, hold } = play(paused(), 'cw hold 280').snapshot();
    expect([piece.type, piece.rotation, hold]).to.eql(['S', 1, 'T']);
  });

  it('forgets drops and tapped shifts', () => {
    expect(play(paused(), 'hard sonic soft left 280').snapshot()).to.eql(play(paused(), '280').snapshot());
  });
});
