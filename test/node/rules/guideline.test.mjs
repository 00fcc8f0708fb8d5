import { describe, it } from 'node:test';
import { expect } from 'chai';
import { bottomOf, cellsOf, eventsOf, I_INTO_WELL, play, start, times } from '../../support/headless.mjs';
import { timeToFall, timeToLock, well } from '../../support/headless.mjs';

const guideline = (options) => start({ rules: 'guideline', ...options });
const pointsOf = (game, script) => eventsOf(game, 'line-clear', script).map(({ points }) => points);

describe('guideline rules', () => {
  it('spawn above the well, then one row down', () => {
    expect(cellsOf(guideline({ queue: 'T' })).join(' ')).to.equal('3,19 4,19 4,20 5,19');
    expect(bottomOf(guideline({ queue: 'I' }))).to.equal(19);
  });

  it('leave a new piece above the well when the row below is taken, where it locks out', () => {
    const game = guideline({ board: times(20, '....X.....'), queue: 'T' });
    expect(bottomOf(game)).to.equal(20);
    expect(eventsOf(game, 'game-over', 'hard')[0].reason).to.equal('lock-out');
  });

  it('block out when the spawn rows are taken', () => {
    const game = guideline({ board: times(19, '....XX....'), queue: 'OO' });
    expect(eventsOf(game, 'game-over', 'hard')[0].reason).to.equal('block-out');
  });

  it('show five previews, and do not pause after a clear', () => {
    const { next, board, piece } = play(guideline({ board: 'XXX....XXX', queue: 'IT' }), 'hard').snapshot();
    expect([next.length, board, piece.type]).to.eql([5, [], 'T']);
  });

  it('follow the gravity curve', () => {
    const intervals = [1, 2, 3, 4, 5, 10, 15].map((startLevel) => timeToFall(guideline({ startLevel })));
    expect(intervals).to.eql([1000, 793, 618, 473, 356, 65, 8]);
  });

  it('have instant gravity from level 20', () => {
    expect([19, 20, 30].map((startLevel) => bottomOf(guideline({ startLevel })))).to.eql([19, 0, 0]);
  });

  it('shorten the lock delay from level 20 to level 30', () => {
    const delay = (_, index) => timeToLock(play(guideline({ startLevel: 19 + index }), 'sonic'));
    expect(Array.from({ length: 12 }, delay)).to.eql([500, 450, 400, 350, 300, 250, 200, 195, 184, 167, 151, 150]);
  });

  it('keep the last lock delay past level 30', () => {
    const game = guideline({ startLevel: 30, queue: 'O'.repeat(30) });
    // The pieces land as they spawn, so the far columns come first.
    const row = 'left*4 hard right*4 hard left*2 hard right*2 hard hard ';
    expect(play(game, row.repeat(5)).snapshot().level).to.equal(31);
    expect(timeToLock(game)).to.equal(150);
  });

  it('score 1 a row for soft and sonic drops and 2 for a hard drop, whatever the level', () => {
    const score = (script) => play(guideline({ queue: 'I', startLevel: 2 }), script).snapshot().score;
    expect(['793', 'soft', '+soft 80', 'sonic', 'hard', 'sonic hard'].map(score)).to.eql([0, 1, 3, 19, 38, 19]);
  });

  it('score plain clears times the level, and leave drops out of the points', () => {
    const points = (rows) => pointsOf(guideline({ board: well(rows), queue: 'I', startLevel: 2 }), I_INTO_WELL)[0];
    expect([1, 2, 3, 4].map(points)).to.eql([200, 600, 1000, 1600]);
  });

  for (const [bonus, base, board, queue, script] of [
    [800, 100, ['XXX....XXX'], 'I', 'hard'],
    [1200, 300, times(2, 'XXXX..XXXX'), 'O', 'hard'],
    [1800, 500, ['XXXX..XXXX', ...times(2, 'XXXX.XXXXX')], 'J', 'cw hard'],
    [2000, 800, times(4, '.XXXXXXXXX'), 'I', I_INTO_WELL],
  ]) {
    it(`add ${bonus} for a perfect clear of ${board.length} rows`, () => {
      expect(pointsOf(guideline({ board, queue, startLevel: 2 }), script)).to.eql([2 * (base + bonus)]);
    });
  }

  it('add 3200 for a back-to-back perfect clear, and multiply neither it nor the combo', () => {
    const game = guideline({ board: times(8, '.XXXXXXXXX'), queue: 'II' });
    expect(pointsOf(game, `${I_INTO_WELL} ${I_INTO_WELL}`)).to.eql([800, 1200 + 3200 + 50]);
  });

  it('keep back-to-back over a piece that clears nothing, which ends the combo', () => {
    const game = guideline({ board: well(8), queue: 'IOI' });
    const clears = eventsOf(game, 'line-clear', `${I_INTO_WELL} hard ${I_INTO_WELL}`);
    expect(clears[0]).to.include({ backToBack: false, combo: 0, points: 800 });
    expect(clears[1]).to.include({ backToBack: true, combo: 0, points: 1200 });
  });

  it('break back-to-back with a plain clear', () => {
    const board = [...times(4, '.XXXXXXXXX'), ...times(2, 'XXXX..XXXX'), ...times(4, '.XXXXXXXXX')];
    const clears = eventsOf(guideline({ board, queue: 'IOI' }), 'line-clear', `${I_INTO_WELL} hard ${I_INTO_WELL}`);
    expect(clears.map(({ count }) => count)).to.eql([4, 2, 4]);
    expect(clears[2].backToBack).to.be.false;
  });

  it('add 50 times the count and the level for a combo', () => {
    const game = guideline({ board: ['X.........', ...times(8, 'XXXX..XXXX')], queue: 'OOOO', startLevel: 3 });
    const clears = eventsOf(game, 'line-clear', 'hard*4');
    expect(clears.map(({ combo }) => combo)).to.eql([0, 1, 2, 3]);
    expect(clears.map(({ points }) => points)).to.eql([900, 1050, 1200, 1350]);
  });
});
