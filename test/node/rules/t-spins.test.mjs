import { describe, it } from 'node:test';
import { expect } from 'chai';
import { eventsOf, I_INTO_WELL, listen, play, start, times } from '../../support/headless.mjs';

const SLOT = ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'];
const INTO_SLOT = 'cw sonic cw';
const TRIPLE_SLOT = ['XX........', 'X.........', 'X.XXXXXXXX', 'X..XXXXXXX', 'X.XXXXXXXX'];
const INTO_TRIPLE_SLOT = 'sonic left*2 cw';
const MINI_DOUBLE_SLOT = ['XXXXX.....', 'XXX.......', 'XXXX......', 'XXXX..XXXX', 'XXXX.XXXXX'];
const AGAINST_WALL = 'sonic left*3 cw';

/** Leaves the last cell of these rows empty, so that they do not clear. */
const opened = (board, ...rows) => board.map((row, index) => (rows.includes(index) ? `${row.slice(0, 9)}.` : row));

/** The lock that a hard drop of no rows gives after `script`, with the points that it adds. */
function lockAfter(board, script, options = {}) {
  const game = play(start({ rules: 'guideline', board, queue: 'T', startLevel: 2, ...options }), script);
  const before = game.snapshot().score;
  const [{ spin, count }] = eventsOf(game, 'piece-lock', 'hard');
  return { spin, count, points: game.snapshot().score - before };
}

describe('T-spins', () => {
  for (const [spin, count, points, board, script] of [
    ['full', 0, 400, opened(SLOT, 1, 2), INTO_SLOT],
    ['full', 1, 800, opened(SLOT, 1), INTO_SLOT],
    ['full', 2, 1200, SLOT, INTO_SLOT],
    ['full', 3, 1600, TRIPLE_SLOT, INTO_TRIPLE_SLOT],
    ['mini', 0, 100, ['.XXXXXXXX.'], AGAINST_WALL],
    ['mini', 1, 200, ['.XXXXXXXXX'], AGAINST_WALL],
    ['mini', 2, 400, MINI_DOUBLE_SLOT, 'half right*3 sonic left*3 ccw'],
  ]) {
    it(`score ${points} a level for a ${spin} spin with ${count} rows`, () => {
      expect(lockAfter(board, script)).to.eql({ spin, count, points: 2 * points });
    });
  }

  it('are full with one front corner open after the fifth test of a quarter turn', () => {
    expect(lockAfter(TRIPLE_SLOT.with(4, 'X..XXXXXXX'), INTO_TRIPLE_SLOT)).to.include({ spin: 'full', count: 2 });
  });

  it('stay mini after the fifth test of a half turn', () => {
    const board = ['.....X....', '..........', '...X.X....', '...X......', '..........'];
    expect(lockAfter(board, 'half right*4 sonic left*3 ccw half').spin).to.equal('mini');
  });

  it('are kept by a rotation that fails', () => {
    expect(lockAfter(['XXX..XXXXX', 'XX...XXXXX'], 'ccw sonic cw cw').spin).to.equal('mini');
  });

  it('are cancelled by a fall', () => {
    // The turn ends among three corners, with the shaft still open below.
    const board = [...TRIPLE_SLOT, 'X.XXXXXXXX'].with(4, 'X..XXXXXXX');
    expect(lockAfter(board, INTO_TRIPLE_SLOT).spin).to.equal('none');
  });

  it('are kept by a blocked shift and by drops of no rows', () => {
    expect(lockAfter(SLOT, `${INTO_SLOT} left right soft sonic`).spin).to.equal('full');
  });

  it('need a rotation as the last move', () => {
    expect(lockAfter(['.XXXXXXXX.'], 'cw left*4 sonic').spin).to.equal('none');
  });

  it('need three corners', () => {
    expect(lockAfter(SLOT.slice(1), INTO_SLOT)).to.include({ spin: 'none', count: 2 });
  });

  it('are reported but not scored under the standard rules', () => {
    expect(lockAfter(SLOT, INTO_SLOT, { rules: 'standard' })).to.eql({ spin: 'full', count: 2, points: 600 });
  });

  it('do not exist without kicks', () => {
    expect(lockAfter(SLOT, INTO_SLOT, { rules: 'plain', mode: 'zen' })).to.include({ spin: 'none', count: 2 });
  });

  it('begin a back-to-back', () => {
    const board = ['...X......', 'XXX...XXXX', 'XXXX.XXXXX', ...times(4, '.XXXXXXXXX')];
    const game = start({ rules: 'guideline', board, queue: 'TI' });
    const clears = listen(game, 'line-clear');
    play(game, `${INTO_SLOT} hard ${I_INTO_WELL}`);
    expect(clears[1]).to.include({ count: 4, backToBack: true, points: 1200 + 50 });
  });

  it('continue a back-to-back, even as a mini', () => {
    const game = start({ rules: 'guideline', board: [...times(4, 'XXXXXXXXX.'), '.XXXXXXXXX'], queue: 'IT' });
    const clears = eventsOf(game, 'line-clear', `cw right*4 hard ${AGAINST_WALL} hard`);
    expect(clears[1]).to.include({ spin: 'mini', backToBack: true, points: 300 + 50 });
  });
});
