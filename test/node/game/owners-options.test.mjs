import { describe, it } from 'node:test';
import { expect } from 'chai';
import { createBot, createGame, verifyReplay } from 'tetris-game-element/engine';
import { bottomOf, cellsOf, listen, play, RULES, start, times, timeToFall } from '../../support/headless.mjs';

function playedByBot(options, pieces = Infinity) {
  const game = start(options);
  const bot = createBot(game);
  while (game.snapshot().status === 'playing' && game.snapshot().pieces < pieces) bot.playPiece();
  return game;
}

describe('a goal', () => {
  it('makes a sprint of 20 lines, which verifies as that and not as one of 40', () => {
    const replay = playedByBot({ mode: 'sprint', goal: 'lines:20' }).getReplay();
    const { reason, snapshot, options } = verifyReplay(replay, { mode: 'sprint', goal: '20 lines' });
    expect([reason, options.rules]).to.eql(['goal', 'standard']);
    expect(snapshot.lines).to.be.within(20, 23);
    for (const goal of [null, 'lines:40'])
      expect(verifyReplay(replay, { mode: 'sprint', goal }).error).to.include('goal');
  });

  it('of a shape is not reached by its lower rows alone', () => {
    const game = start({ goal: `shape:${times(4, 'OO........').join('/')}`, queue: 'OO' });
    const ends = listen(game, 'game-over');
    expect(play(game, 'left*4 hard').snapshot().status).to.equal('playing');
    play(game, 'left*4 hard');
    expect(ends.map(({ reason }) => reason)).to.eql(['goal']);
  });

  it('of a score ends any mode at the lock that reaches it', () => {
    for (const mode of ['marathon', 'ultra', 'zen']) {
      const game = start({ mode, goal: 'Score: 200', board: 'XXX....XXX/XXX....XXX', queue: 'II' });
      const ends = listen(game, 'game-over');
      expect(play(game, 'hard 300').snapshot().status).to.equal('playing');
      play(game, 'hard');
      expect(ends[0]).to.include({ reason: 'goal', score: 200 });
    }
    expect(verifyReplay(start({ mode: 'zen', goal: '10,000 points' }).getReplay()).options.goal).to.equal(
      'score:10000',
    );
  });
});

describe('a time limit', () => {
  for (const [seconds, ...texts] of [
    [60, 60, '60', ' 60 S ', '1m', '1:00', '1 minute'],
    [90, '1:30', '1.5 min', '1m 30s', '90 seconds', '0:01:30'],
    [86_400, '24h', '24:00:00'],
  ]) {
    it(`of ${seconds} seconds may be written in many ways`, () => {
      for (const timeLimit of texts) {
        const game = play(start({ mode: 'zen', timeLimit }), '90000000');
        expect(game.snapshot(), timeLimit).to.include({ status: 'over', time: seconds * 1000 });
      }
    });
  }

  it('is refused outside its range, or where it is unclear', () => {
    for (const timeLimit of [4, 86_401, '-60', '1:90', '1 30', '1.2.3', 'm', '60ms', NaN]) {
      expect(() => createGame({ timeLimit }), String(timeLimit)).to.throw('timeLimit');
    }
  });
});

describe('gravity', () => {
  it('is a factor on the fall speed', () => {
    expect([2, '0,5', '4x'].map((gravity) => timeToFall(start({ gravity })))).to.eql([400, 1600, 200]);
  });

  for (const rules of RULES) {
    it(`of 0 under ${rules} leaves the piece in view until soft drop moves and locks it`, () => {
      const game = start({ rules, gravity: 0, startLevel: 20, queue: 'O' });
      expect(bottomOf(play(game, '600000'))).to.equal(18);
      expect(play(game, '+soft 1100').snapshot().pieces).to.be.at.least(1);
    });
  }
});

describe('the size of the well', () => {
  it('centres a new piece at the top, and sets the walls', () => {
    expect(cellsOf(start({ columns: 4, rows: 8, queue: 'I' }))).to.eql([0, 1, 2, 3].map((x) => [x, 7]));
    expect(cellsOf(start({ columns: 7, rows: 40, queue: 'O' }))[0]).to.eql([2, 38]);
    expect(play(start({ columns: 24, queue: 'I' }), 'right*20 hard').snapshot().board).to.eql([
      `${'.'.repeat(20)}IIII`,
    ]);
    expect(play(start({ columns: 4, queue: 'I' }), 'hard').snapshot().lines).to.equal(1);
  });

  it('is what a board must fit', () => {
    expect(() => start({ columns: 6, board: 'XXX....XXX' })).to.throw('10 cells, not 6');
    expect(() => start({ rows: 8, board: 'X........./'.repeat(12) })).to.throw('limit is 11');
  });

  for (const rules of RULES) {
    it(`lets the bot clear lines under ${rules}`, () => {
      for (const [columns, rows] of [
        [4, 8],
        [6, 30],
        [7, 16],
        [24, 12],
      ]) {
        const { lines } = playedByBot({ rules, columns, rows }, 60).snapshot();
        expect(lines, `${columns} by ${rows}`).to.be.at.least(columns === 4 ? 1 : Math.floor(120 / columns));
      }
    });
  }
});

describe('the format of a replay', () => {
  const versionOf = (options) => start(options).getReplay().slice(0, 4);

  it('is the newest for every game, and leaves out rare options at their defaults', () => {
    const usual = { mode: 'ultra', timeLimit: '2m', gravity: 1, columns: 10, rows: 20 };
    expect(start(usual).getReplay()).to.equal(start({ mode: 'ultra' }).getReplay());
    expect([{}, usual, { goal: 'lines:1', queue: 'I' }].map(versionOf)).to.eql(Array(3).fill('TGR2'));
  });

  for (const options of [
    { timeLimit: 60 },
    { gravity: 0 },
    { columns: 9 },
    { rows: 21 },
    { mode: 'zen', goal: 'lines:1' },
  ]) {
    it(`holds ${JSON.stringify(options)}, which a server must expect`, () => {
      const replay = start(options).getReplay();
      expect([versionOf(options), verifyReplay(replay, options).ok]).to.eql(['TGR2', true]);
      expect(verifyReplay(replay, { mode: options.mode }).error).to.include(Object.keys(options).at(-1));
    });
  }
});
