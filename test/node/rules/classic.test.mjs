import { describe, it } from 'node:test';
import { expect } from 'chai';
import { analyseReplay, createBot, solve, verifyReplay } from 'tetris-game-element/engine';
import { bottomOf, cellsOf, deal, leftOf, listen, play, sorted, start, times, well } from '../../support/headless.mjs';

const timeOf = (frame) => Math.ceil((frame * 1000) / 60.0988);
const classic = (options = {}) => start({ rules: 'classic', ...options });

function frameOf(game) {
  let frame = Math.floor(game.snapshot().time / 16.64);
  while (timeOf(frame + 1) <= game.snapshot().time) frame++;
  return frame;
}

function runFrames(game, count) {
  game.advance(timeOf(frameOf(game) + count) - game.snapshot().time);
  return game;
}

/** The numbers of the next frames in which `read(game)` changes. */
function framesOfChanges(game, read, count) {
  const frames = [];
  for (let before = read(game), tries = 0; frames.length < count && tries < 2000; tries++) {
    const now = read(runFrames(game, 1));
    if (now !== before) frames.push(frameOf(game));
    before = now;
  }
  return frames;
}

const piecesOf = (game) => game.snapshot().pieces;
const hasPiece = (game) => !!game.snapshot().piece;

/** Each tap gets a frame. Then the piece is pushed until it locks, and the next comes. */
function place(game, taps = '') {
  for (const tap of taps.split(' ').filter(Boolean)) runFrames(play(game, tap), 1);
  framesOfChanges(play(game, '+soft'), piecesOf, 1);
  play(game, '-soft');
  if (game.snapshot().status === 'playing') framesOfChanges(game, hasPiece, 1);
  return game;
}

const I_INTO_WELL = 'cw left left left left left';

describe('the classic rules', () => {
  it('start at level 0 with one preview, and have no hold, hard drop, sonic drop or half turn', () => {
    const game = classic();
    const before = game.snapshot();
    expect([before.level, before.next.length]).to.eql([0, 1]);
    expect(runFrames(play(game, 'hold hard sonic half'), 2).snapshot()).to.eql({ ...before, time: 34 });
  });

  it('refuse the options that they do not take, and a level past 29', () => {
    for (const [name, value] of Object.entries({ handling: { das: 100 }, gravity: 2, columns: 8, rows: 24 })) {
      expect(() => classic({ [name]: value })).to.throw(new RegExp(`Bad ${name}.*classic rules do not take it`));
    }
    expect(() => classic({ startLevel: 30 })).to.throw('0 to 29');
    expect(() => start({ startLevel: 0 })).to.throw('1 to 30');
  });

  it('enter pointing down, and flip S, Z and I between two positions', () => {
    const after = (queue, turns) => turns.reduce((game, turn) => runFrames(play(game, turn), 1), classic({ queue }));
    expect(cellsOf(after('T', []))).to.eql(
      sorted([
        [4, 19],
        [5, 19],
        [6, 19],
        [5, 18],
      ]),
    );
    expect(cellsOf(after('T', ['cw']))).to.eql(
      sorted([
        [5, 20],
        [5, 19],
        [5, 18],
        [4, 19],
      ]),
    );
    expect(cellsOf(after('I', ['ccw']))).to.eql([
      [5, 18],
      [5, 19],
      [5, 20],
      [5, 21],
    ]);
    for (const type of 'SZI') {
      expect(cellsOf(after(type, ['cw']))).to.eql(cellsOf(after(type, ['ccw'])));
      expect(cellsOf(after(type, ['cw', 'cw']))).to.eql(cellsOf(after(type, [])));
    }
    expect(cellsOf(after('J', ['ccw cw']))).to.eql(cellsOf(after('J', ['cw'])));
  });

  it('read a press at the next frame, and lose no tap', () => {
    const game = play(classic({ queue: 'T' }), 'left 16');
    expect(leftOf(game)).to.equal(4);
    expect(leftOf(play(game, '1'))).to.equal(3);
  });

  it('repeat a held side after 16 frames and then every 6, and let right win', () => {
    expect(framesOfChanges(play(classic({ queue: 'T' }), '+left'), leftOf, 4)).to.eql([1, 17, 23, 29]);
    expect(leftOf(runFrames(play(classic({ queue: 'T' }), '+right +left'), 1))).to.equal(5);
    expect(leftOf(runFrames(play(classic({ queue: 'T' }), '+left +soft'), 20))).to.equal(4);
  });

  it('keep a charge against the wall for the next piece', () => {
    const game = play(classic({ queue: 'OT', startLevel: 19 }), '+left');
    const [, entry] = framesOfChanges(game, hasPiece, 2);
    expect(framesOfChanges(game, leftOf, 2)).to.eql([entry + 1, entry + 7]);
  });

  it('wait 96 frames, and then fall at the frames of the level', () => {
    const gaps = [0, 1, 8, 9, 10, 12, 13, 16, 18, 19, 28, 29].map((startLevel) => {
      const [first, second] = framesOfChanges(classic({ startLevel }), bottomOf, 2);
      return first === 97 && second - first;
    });
    expect(gaps).to.eql([48, 43, 8, 6, 5, 5, 4, 3, 3, 2, 2, 1]);
  });

  it('push a row every second frame for a point each, and not into the next piece', () => {
    const game = play(classic({ queue: 'OO' }), '+soft');
    expect(framesOfChanges(game, bottomOf, 3)).to.eql([3, 5, 7]);
    expect(framesOfChanges(game, hasPiece, 2)).to.eql([39, 49]);
    expect([game.snapshot().score, framesOfChanges(game, bottomOf, 1)]).to.eql([18, [49 + 48]]);
  });

  it('count a push apart in a game and its clone', () => {
    const game = runFrames(play(classic({ queue: 'OO' }), '+soft'), 10);
    const scores = [game.clone(), game].map((each) => runFrames(each, 30).snapshot().score);
    expect(scores).to.eql([18, 18]);
  });

  it('give no points for a push that ends before the lock', () => {
    const game = play(runFrames(play(classic(), '+soft'), 20), '-soft');
    framesOfChanges(game, piecesOf, 1);
    expect(game.snapshot()).to.include({ pieces: 1, score: 0 });
  });

  it('wait longer after a higher lock, and for the beat after a clear', () => {
    const delays = [0, 1, 5, 9, 13, 17].map((height) => {
      const game = play(classic({ queue: 'O', board: times(height, '....XX....') }), '+soft');
      const [lock, entry] = framesOfChanges(game, hasPiece, 2);
      return entry - lock;
    });
    expect(delays).to.eql([10, 12, 14, 16, 18, 18]);
    expect(framesOfChanges(play(classic({ queue: 'O', board: 'XXXX..XXXX' }), '+soft'), hasPiece, 2)).to.eql([39, 66]);
  });

  it('score 40, 100, 300 and 1,200 times one more than the level after the clear', () => {
    const points = (rows, startLevel) => {
      const game = classic({ board: well(rows), queue: 'I', startLevel });
      const clears = listen(game, 'line-clear');
      place(game, I_INTO_WELL);
      return clears[0].points;
    };
    expect([1, 2, 3, 4].map((rows) => points(rows, 0))).to.eql([40, 100, 300, 1200]);
    expect(points(4, 18)).to.equal(22_800);
    const game = classic({ board: well(12), queue: 'III' });
    const clears = listen(game, 'line-clear');
    for (let piece = 0; piece < 3; piece++) place(game, I_INTO_WELL);
    expect(clears.map(({ points: earned, level }) => [earned, level])).to.eql([
      [1200, 0],
      [1200, 0],
      [2400, 1],
    ]);
  });

  it('first raise the level at the lines that players know, and then every ten', () => {
    const rises = (startLevel) => {
      const game = classic({ mode: 'zen', queue: 'O'.repeat(600), startLevel });
      const lines = [];
      game.on('level-up', () => lines.push(game.snapshot().lines));
      while (lines.length < 2) play(game, 'left*4 hard left*2 hard hard right*2 hard right*4 hard 300');
      return lines;
    };
    expect([0, 5, 9, 10, 15, 16, 18, 19, 29].map(rises)).to.eql(
      [10, 60, 100, 100, 100, 110, 130, 140, 200].map((first) => [first, first + 10]),
    );
  });

  it('end when a piece that overlaps the stack cannot step, with no lock', () => {
    const game = classic({ board: times(20, '...XXXXX..'), queue: 'T' });
    const events = listen(game);
    expect(framesOfChanges(game, hasPiece, 1)).to.eql([97]);
    expect(events.map(({ name, reason }) => [name, reason])).to.eql([['game-over', 'block-out']]);
  });

  it("deal each piece after another as often as the console's two draws do", () => {
    const ORDER = 'TJZOSLI';
    const pieces = deal({ rules: 'classic' }, 28_000);
    const counts = times(7, 0).map(() => times(7, 0));
    for (let at = 1; at < pieces.length; at++) counts[ORDER.indexOf(pieces[at - 1])][ORDER.indexOf(pieces[at])]++;
    // In 32nds, with a row for each last piece. The second draw favours the piece at the last one's id, modulo 7.
    const expected = [
      [1, 5, 6, 5, 5, 5, 5],
      [6, 1, 5, 5, 5, 5, 5],
      [5, 6, 1, 5, 5, 5, 5],
      [5, 5, 5, 2, 5, 5, 5],
      [5, 5, 5, 5, 2, 5, 5],
      [6, 5, 5, 5, 5, 1, 5],
      [5, 5, 5, 5, 6, 5, 1],
    ];
    const total = (row) => row.reduce((sum, count) => sum + count);
    expect(counts.map((row) => row.map((count) => Math.round((32 * count) / total(row))))).to.eql(expected);
  });

  it('deal the same pieces for a seed in every release', () => {
    expect(deal({ rules: 'classic', seed: 'abc' }, 21)).to.equal('JTLJZOTILTJSOTSIIJLTL');
  });

  it('end at the very time limit, and verify', () => {
    const game = play(classic({ mode: 'ultra', timeLimit: 5 }), '+left 400 cw 9000');
    expect(verifyReplay(game.getReplay(), { rules: 'classic', mode: 'ultra', timeLimit: 5 })).to.deep.include({
      reason: 'time',
      snapshot: game.snapshot(),
    });
    expect(game.snapshot().time).to.equal(5000);
  });

  for (const [options, lines] of [
    [{ startLevel: 18 }, 130],
    [{ mode: 'sprint' }, 40],
    [{ mode: 'dig' }, 18],
  ]) {
    it(`are played by the bot, with ${JSON.stringify(options)}`, () => {
      const game = classic(options);
      const bot = createBot(game, options.mode === 'sprint' ? { level: 5 } : undefined);
      for (let piece = 1; game.snapshot().status === 'playing' && game.snapshot().lines < lines; piece++) {
        bot.playPiece();
        expect(piecesOf(game)).to.equal(piece);
      }
      expect(verifyReplay(game.getReplay()).snapshot.lines).to.be.at.least(lines);
    });
  }

  it('count a finesse fault by their own turns and entry', () => {
    const faults = (taps) => analyseReplay(place(classic({ queue: 'T' }), taps).getReplay()).finesseFaults;
    expect(['', 'ccw', 'cw cw', 'cw cw cw', 'left right', 'right right right'].map(faults)).to.eql([0, 0, 0, 1, 1, 1]);
  });

  it('have puzzles that are solved with their own turns', async () => {
    const puzzle = { rules: 'classic', goal: 'perfect-clear', board: 'XXXX....XX/XXXX....XX', queue: 'LL' };
    const { moves } = await solve(puzzle);
    const game = start(puzzle);
    const ends = listen(game, 'game-over');
    for (const { actions } of moves) play(game, `${actions.join(' ')} 400`);
    expect(ends[0].reason).to.equal('goal');
  });
});
