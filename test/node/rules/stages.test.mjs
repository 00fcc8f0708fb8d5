import { describe, it } from 'node:test';
import { expect } from 'chai';
import { bottomOf, cellsOf, eventsOf, I_INTO_WELL, leftOf, play, start, times } from '../../support/headless.mjs';
import { timeToFall, timeToLock, timeToShift, timeToSpawn, timeUntil, well } from '../../support/headless.mjs';

const stages = (options) => start({ rules: 'stages', ...options });

describe('stages rules', () => {
  it('show one preview, and have no hold', () => {
    expect(play(stages({ queue: 'TIO' }), 'soft*2 hold').snapshot()).to.deep.include({ next: ['I'], hold: null });
  });

  it('bring a piece in above the well, where only soft drop works until it is all in view', () => {
    const game = stages({ queue: 'T' });
    expect(bottomOf(game)).to.equal(20);
    const halfInView = cellsOf(play(game, 'soft'));
    expect(cellsOf(play(game, 'left cw sonic hard'))).to.eql(halfInView);
    expect([leftOf(play(game, 'soft left')), bottomOf(game)]).to.eql([2, 18]);
  });

  it('have no kicks', () => {
    expect(play(stages({ queue: 'T' }), 'soft*2 cw left*4 cw').snapshot().piece.rotation).to.equal(1);
  });

  it('keep the standard handling', () => {
    const game = play(stages(), 'soft*2 +left');
    expect([timeToShift(game), timeToShift(game), timeToFall(play(game, '+soft'))]).to.eql([170, 45, 70]);
  });

  it('take 100 ms off the fall at each stage, down to 100 ms', () => {
    expect([1, 2, 13, 14, 15].map((startLevel) => timeToFall(stages({ startLevel })))).to.eql([
      1400, 1300, 200, 100, 100,
    ]);
  });

  it('lock when a fall fails, however the piece moves', () => {
    expect(timeToLock(play(stages(), 'soft*2 sonic 1000 left right'))).to.equal(400);
  });

  it('lock when a soft-drop step fails', () => {
    expect(play(stages(), 'soft*2 sonic soft').snapshot().pieces).to.equal(1);
  });

  it('lock even when an auto-shift is due in the same millisecond', () => {
    expect(timeToLock(play(stages(), 'soft*2 sonic 1230 +left'))).to.equal(170);
  });

  it('score 100 times the rows squared, at any stage', () => {
    const score = (rows) =>
      play(stages({ board: well(rows), queue: 'I', startLevel: 5 }), I_INTO_WELL).snapshot().score;
    expect([1, 2, 3, 4].map(score)).to.eql([100, 400, 900, 1600]);
  });

  it('rise a stage for every 1,000 points', () => {
    const game = stages({ board: well(8), queue: 'II', startLevel: 2 });
    expect(eventsOf(game, 'level-up', `${I_INTO_WELL} 1000 ${I_INTO_WELL}`)).to.eql([{ level: 3 }, { level: 5 }]);
  });

  it('show cleared rows for 500 ms, leave them empty for 500 ms, then let the stack fall', () => {
    const game = play(stages({ board: ['J.........', 'XXX....XXX'], queue: 'I' }), 'soft hard');
    expect(timeUntil(game, () => game.snapshot().board[1])).to.equal(500);
    expect(game.snapshot().board).to.eql(['J.........', '..........']);
    expect(timeToSpawn(game)).to.equal(500);
    expect(game.snapshot().board).to.eql(['J.........']);
  });

  it('end when a piece locks with a cell above the well, unless it clears a row', () => {
    const lockOn = (top) => play(stages({ board: [top, ...times(19, '....XX....')], queue: 'J' }), 'soft*2');
    expect(lockOn('XXX...XXX.').snapshot()).to.include({ status: 'over', lines: 0 });
    expect(lockOn('XXX...XXXX').snapshot()).to.include({ status: 'playing', lines: 1 });
    expect(eventsOf(stages(), 'game-over', '+soft 60000')[0].reason).to.equal('lock-out');
  });
});
