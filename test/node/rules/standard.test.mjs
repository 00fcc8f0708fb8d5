import { describe, it } from 'node:test';
import { expect } from 'chai';
import { bottomOf, cellsOf, eventsOf, I_INTO_WELL, play, start, times, twoRowsOfOs } from '../../support/headless.mjs';
import { timeToFall, timeToLock, timeToSpawn, well } from '../../support/headless.mjs';

describe('standard rules', () => {
  it('are the default, at level 1 with three previews', () => {
    const game = start();
    expect(game.snapshot()).to.include({ status: 'playing', time: 0, score: 0, lines: 0, level: 1, hold: null });
    expect(game.snapshot().next).to.have.length(3);
    expect(eventsOf(game, 'game-over', 'hard*30')[0]).to.include({ rules: 'standard', mode: 'marathon' });
  });

  for (const [type, cells] of Object.entries({
    I: '3,19 4,19 5,19 6,19',
    O: '4,18 4,19 5,18 5,19',
    T: '3,18 4,18 4,19 5,18',
    S: '3,18 4,18 4,19 5,19',
    Z: '3,19 4,18 4,19 5,18',
    J: '3,18 3,19 4,18 5,18',
    L: '3,18 4,18 5,18 5,19',
  })) {
    it(`spawn ${type} flat side down against the top row`, () => {
      expect(cellsOf(start({ queue: type })).join(' ')).to.equal(cells);
    });
  }

  it('have no half turn', () => {
    expect(play(start({ queue: 'T' }), 'half').snapshot().piece.rotation).to.equal(0);
  });

  it('let a piece fall a row in 800 ms, and 15% sooner at each level', () => {
    expect([1, 2, 3, 10, 30].map((startLevel) => timeToFall(start({ startLevel })))).to.eql([800, 680, 578, 186, 8]);
  });

  it('keep the fractions of a fall interval', () => {
    // 491.3 ms a row.
    const game = start({ startLevel: 4, queue: 'I' });
    expect(bottomOf(play(game, '4912'))).to.equal(10);
    expect(bottomOf(play(game, '1'))).to.equal(9);
  });

  it('never fall faster than a row a millisecond', () => {
    const game = start({ startLevel: 30, queue: 'O'.repeat(500) });
    for (let lines = 0; lines < 160; lines += 2) twoRowsOfOs(game);
    expect(bottomOf(play(game, 'hard 10'))).to.equal(8);
  });

  it('soft drop one row at once, then at twenty times gravity', () => {
    const game = play(start({ queue: 'I' }), '+soft');
    expect(bottomOf(game)).to.equal(18);
    expect([timeToFall(game), timeToFall(game)]).to.eql([40, 40]);
    expect(timeToFall(play(game, '-soft'))).to.equal(800);
  });

  it('lock at once on a hard drop, and score no drop', () => {
    const { board, pieces, score } = play(start({ queue: 'I' }), '+soft 100 -soft hard sonic').snapshot();
    expect({ board, pieces, score }).to.eql({ board: ['...IIII...'], pieces: 1, score: 0 });
  });

  it('score 100, 300, 500 and 800, times the level', () => {
    const score = (rows) => play(start({ board: well(rows), queue: 'I', startLevel: 3 }), I_INTO_WELL).snapshot().score;
    expect([1, 2, 3, 4].map(score)).to.eql([300, 900, 1500, 2400]);
  });

  it('rise a level every ten lines, and score at the level before the clear', () => {
    const game = start({ board: well(12), queue: 'III', startLevel: 2 });
    const clears = eventsOf(game, 'line-clear', `${I_INTO_WELL} 280 `.repeat(3));
    expect(clears.map(({ points, lines, level }) => [points, lines, level])).to.eql([
      [1600, 4, 2],
      [1600, 8, 2],
      [1600, 12, 3],
    ]);
    expect(clears[2]).to.include({ combo: 2, backToBack: true, score: 4800 });
  });

  it('report a perfect clear without a bonus', () => {
    const [clear] = eventsOf(start({ board: 'XXX....XXX', queue: 'I' }), 'line-clear', 'hard');
    expect(clear).to.include({ perfect: true, points: 100 });
  });

  it('lock 500 ms after landing', () => {
    expect(timeToLock(play(start(), '300 sonic'))).to.equal(500);
  });

  it('leave cleared rows in place for 280 ms', () => {
    const game = play(start({ board: ['X.........', 'XXX....XXX'], queue: 'I' }), 'hard');
    expect(game.snapshot()).to.deep.include({ board: ['X.........', 'XXXIIIIXXX'], piece: null, score: 100 });
    expect(timeToSpawn(game)).to.equal(280);
    expect(game.snapshot().board).to.eql(['X.........']);
  });

  it('end when a new piece does not fit', () => {
    const game = start({ board: times(18, '....XX....'), queue: 'OO' });
    expect(eventsOf(game, 'game-over', 'hard')[0]).to.include({ reason: 'block-out', pieces: 1 });
  });

  it('go on when a piece locks partly above the well', () => {
    const game = play(start({ board: times(19, '...XXXXXXX'), queue: 'II' }), 'cw right*4 hard');
    expect(game.snapshot()).to.include({ status: 'playing', pieces: 1 });
    expect(game.snapshot().board).to.have.length(23);
  });

  it('end when a piece locks wholly above the well', () => {
    // A kick stands the I on the tower, and the next turn lays it flat in the air over the higher ledge.
    const game = play(start({ board: ['.......XXX', ...times(19, '...XXXX...')], queue: 'I' }), 'cw cw right*2');
    expect(bottomOf(game)).to.equal(20);
    expect(eventsOf(game, 'game-over', 'hard')[0].reason).to.equal('lock-out');
  });
});
