import { describe, it } from 'node:test';
import { expect } from 'chai';
import { bottomOf, cellsOf, eventsOf, I_INTO_WELL, leftOf, play, start, times } from '../../support/headless.mjs';
import { timeToFall, timeToLock, timeToSpawn, timeUntil, well } from '../../support/headless.mjs';

const bomb = (options) => start({ rules: 'bomb', ...options });
const tower = (height) => times(height, '....T.....');
const oddPieces = (count) => Array.from({ length: count }, (_, seed) => bomb({ seed, queue: 'R' }));

/** The share of `letters` among the pieces that 2,000 games deal first. */
function shareOf(letters, startLevel) {
  const types = Array.from({ length: 2000 }, (_, seed) => bomb({ seed, startLevel }).snapshot().piece.type);
  return types.filter((type) => letters.includes(type)).length / types.length;
}

describe('bomb rules', () => {
  it('bring a piece in above the well, where it can be steered, and show two previews', () => {
    const game = play(bomb({ queue: 'T' }), 'left');
    expect([bottomOf(game), leftOf(game), game.snapshot().next.length]).to.eql([20, 2, 2]);
  });

  it('deal no special piece before level 3, then 5% more at each level', () => {
    expect(shareOf('BR', 2)).to.equal(0);
    expect(shareOf('BR', 3)).to.be.closeTo(0.05, 0.015);
    expect(shareOf('BR', 12)).to.be.closeTo(0.5, 0.03);
    expect(shareOf('BR', 21)).to.be.closeTo(0.95, 0.015);
    expect(shareOf('BR', 22)).to.equal(1);
  });

  it('deal as many bombs as odd pieces', () => {
    expect(shareOf('B', 22)).to.be.closeTo(0.5, 0.03);
  });

  it('preview and hold both special pieces', () => {
    const game = bomb({ queue: 'RBR', hold: 'B' });
    const shape = cellsOf(game);
    expect(play(game, 'hold').snapshot()).to.deep.include({ hold: 'R', next: ['B', 'R'] });
    expect(cellsOf(play(game, 'hard 2000 hold'))).to.eql(shape);
  });

  it('fill about half of a 4 by 4 box for an odd piece', () => {
    const shapes = oddPieces(300).map(cellsOf);
    const span = (cells, axis) => Math.max(...cells.map((cell) => cell[axis] - Math.min(...cells.map((c) => c[axis]))));
    expect(shapes.flat().length / shapes.length).to.be.closeTo(8, 0.4);
    expect(Math.max(...shapes.flatMap((cells) => [span(cells, 0), span(cells, 1)]))).to.equal(3);
  });

  it('turn an odd piece about its own centre', () => {
    const middle = (cells, axis) => {
      const values = cells.map((cell) => cell[axis]);
      return (Math.min(...values) + Math.max(...values)) / 2;
    };
    for (const game of oddPieces(100)) {
      const before = cellsOf(game);
      const after = cellsOf(play(game, 'cw'));
      for (const axis of [0, 1]) expect(middle(after, axis)).to.be.closeTo(middle(before, axis), 0.5);
      expect(game.snapshot().piece.rotation).to.equal(1);
      expect(cellsOf(play(game, 'cw*3'))).to.eql(before);
    }
  });

  it('make a bomb one cell that does not turn', () => {
    expect(play(bomb({ queue: 'B' }), 'cw').snapshot().piece).to.eql({ type: 'B', rotation: 0, cells: [[4, 20]] });
  });

  for (const [height, rows] of [
    [0, [0, 1, 2]],
    [1, [0, 1, 2, 3]],
    [7, [5, 6, 7, 8, 9]],
    [19, [17, 18, 19]],
    [20, [18, 19]],
  ]) {
    it(`blast rows ${rows} with a bomb on row ${height}`, () => {
      const game = bomb({ board: tower(height), queue: 'B' });
      expect(eventsOf(game, 'line-clear', `hard ${400 * rows.length}`)[0]).to.deep.include({
        rows,
        lines: rows.length,
      });
      expect(game.snapshot().board).to.eql(tower(Math.max(0, height - 2)));
    });
  }

  it('score half the level, plus one, for each line', () => {
    const score = (startLevel) => play(bomb({ board: well(4), queue: 'I', startLevel }), I_INTO_WELL).snapshot().score;
    expect([1, 2, 3, 8].map(score)).to.eql([4, 8, 8, 20]);
  });

  it('let a piece fall 3, 4, 7 and 14 rows a second at levels 1, 2, 4 and 10', () => {
    const rows = (startLevel) => 20 - bottomOf(play(bomb({ startLevel, queue: 'I' }), '1000'));
    expect([1, 2, 4, 10].map(rows)).to.eql([3, 4, 7, 14]);
  });

  it('soft drop three times as fast, and keep the lock delay', () => {
    expect(timeToFall(play(bomb({ startLevel: 2 }), '+soft'))).to.equal(84);
    expect(timeToLock(play(bomb(), 'sonic'))).to.equal(500);
  });

  it('turn cleared rows grey, then take one away every 400 ms', () => {
    const game = play(bomb({ board: ['J.........', ...times(2, 'LLLL..LLLL')], queue: 'O' }), 'hard');
    expect(game.snapshot().board).to.eql(['J.........', 'XXXXXXXXXX', 'XXXXXXXXXX']);
    expect(timeUntil(game, () => game.snapshot().board.length)).to.equal(400);
    expect(game.snapshot().board).to.eql(['J.........', 'XXXXXXXXXX']);
    expect(timeToSpawn(game)).to.equal(400);
    expect(game.snapshot().board).to.eql(['J.........']);
  });

  it('end when a piece locks with a cell above the well', () => {
    expect(eventsOf(bomb({ board: tower(19), queue: 'O' }), 'game-over', 'hard')[0].reason).to.equal('lock-out');
  });
});
